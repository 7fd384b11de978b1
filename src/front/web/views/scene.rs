//! A scene as a picture, put together from the sprites in `web/sprites.svg`. Each stands on its own origin.

use yew::{Html, Properties, classes, component, html};

use crate::engine::scene::{Backdrop, Country, Fields, Happening, Landmark, Scene, Season};
use crate::engine::words::listed;

/// The rows on which things stand, from the back to the front.
const FAR: f64 = 168.0;
const HOMES: f64 = 190.0;
const BUILDINGS: f64 = 240.0;
const ROAD: f64 = 262.0;
const MOST_HOMES: i64 = 14;
const MOST_BUILDINGS: usize = 12;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    /// What has happened is shown afresh whenever this changes.
    #[prop_or_default]
    pub turn: usize,
    /// The places of the buildings that did something.
    #[prop_or_default]
    pub lit: Vec<usize>,
    /// One more, which is going up.
    #[prop_or_default]
    pub rising: Option<Landmark>,
}

fn put(sprite: &str, x: f64, y: f64, scale: f64) -> Html {
    html! { <use href={format!("#{sprite}")} transform={format!("translate({x:.0} {y:.0}) scale({scale:.2})")} /> }
}

fn times(count: i64, most: i64, draw: impl Fn(i64) -> Html) -> Html {
    (0..count.clamp(0, most)).map(draw).collect()
}

/// They spread out from the middle, in two rows, with the ruins outermost.
fn homes(scene: &Scene, sprite: &str, middle: f64) -> Html {
    let count = scene.homes.saturating_add(scene.ruins).clamp(0, MOST_HOMES);
    let standing = count - scene.ruins.clamp(0, count.min(5));
    let draw = |place: i64| {
        let step = (place + 1) / 2 * if place % 2 == 0 { 1 } else { -1 };
        let (x, is_behind) = (middle + 33.0 * step as f64, step % 2 != 0);
        let (y, scale) = if is_behind { (HOMES - 12.0, 0.74) } else { (HOMES, 0.86) };
        (is_behind, put(if place < standing { sprite } else { "ruin" }, x, y, scale))
    };
    let (behind, before): (Vec<_>, Vec<_>) = (0..count).map(draw).partition(|(is_behind, _)| *is_behind);
    behind.into_iter().chain(before).map(|(_, home)| home).collect()
}

/// A store house whose open front shows how full it is.
fn store(scene: &Scene, x: f64) -> Html {
    let height = 34.0 * scene.store.clamp(0.0, 1.0);
    html! {
        <g transform={format!("translate({x} {BUILDINGS})")}>
            <use href="#store" />
            <rect class="gold" x="-15" width="30" y={format!("{:.1}", -10.0 - height)} height={format!("{height:.1}")} />
        </g>
    }
}

/// Strips that run down to the front, of which some are sown.
fn fields(fields: Fields, left: f64, width: f64) -> Html {
    let strips = (8.0 * fields.extent).ceil() as i64;
    let strip = |place: i64| {
        let (x, pitch) = (left + width / 8.0 * place as f64, width / 8.0);
        let is_sown = (place as f64) < (fields.sown * strips as f64).ceil();
        let crop = |row: i64| {
            put("crop", x + pitch / 2.0 - 2.6 * row as f64, 204.0 + 13.0 * row as f64, 0.55 + 0.5 * fields.richness)
        };
        html! {
            <>
                <path class="soil" d={format!("M{x:.0} 194h{:.0}l-13 64h-{:.0}z", pitch - 3.0, pitch - 3.0)} />
                {times(if is_sown { 5 } else { 0 }, 5, crop)}
            </>
        }
    };
    times(strips, 8, strip)
}

fn hamlet(Props { scene, turn, lit, rising }: &Props, tree: &str) -> Html {
    let grove = [(24.0, 0.8), (70.0, 1.0), (118.0, 0.7), (640.0, 0.7), (690.0, 0.9), (738.0, 1.1), (782.0, 0.9)];
    let count = scene.buildings.len() + usize::from(rising.is_some());
    let pitch = (350.0 / count.clamp(1, MOST_BUILDINGS) as f64).min(70.0);
    let buildings = scene.buildings.iter().chain(rising).take(MOST_BUILDINGS).enumerate().map(|(place, building)| {
        let (x, scale) = (272.0 + pitch * place as f64, (pitch / 62.0).clamp(0.6, 1.0));
        html! {
            <g key={format!("{turn} {place}")} class={(place == scene.buildings.len()).then_some("rising")} style={format!("--place:{place}")}>
                <title>{&building.name}</title>
                if lit.contains(&place) { <g class="aglow">{put("glow", x, BUILDINGS, scale)}</g> }
                {put(building.shape.into(), x, BUILDINGS, scale)}
            </g>
        }
    });
    let gate = scene.happenings.iter().find_map(|happening| match happening {
        Happening::Raid { held, .. } => Some(if *held { "holding" } else { "broken" }),
        _ => None,
    });
    // Until something is built, trees stand where it will.
    let spare = (count..5).step_by(2).map(|place| put(tree, 290.0 + 70.0 * place as f64, BUILDINGS - 4.0, 0.8));
    let soldier = |place: i64| {
        put(
            "soldier",
            668.0 - 17.0 * (place / 2) as f64 - 8.0 * (place % 2) as f64,
            ROAD - 2.0 + 10.0 * (place % 2) as f64,
            1.0,
        )
    };
    let sown = (scene.crops as f64 / 4.0).clamp(0.0, 1.0);
    html! {
        <>
            {for grove.map(|(x, scale)| put(tree, x, FAR, scale))}
            {homes(scene, "house", 380.0)}
            <path class="path" d="M170 280q60-34 250-28t380-8v22q-150 12-330 8t-230 6z" />
            {fields(Fields { extent: 0.75, sown, richness: 0.7 }, 22.0, 190.0)}
            {store(scene, 204.0)}
            <g>{for buildings}</g>{for spare}
            <g>{for [html! { <g key={*turn} class={gate}>{put("gate", 706.0, ROAD + 6.0, 1.0)}</g> }]}</g>
            {times(scene.soldiers, 14, soldier)}
        </>
    }
}

/// The sprites of a country's horizon and of what stands about in it, and the words for it.
fn dress(country: Country) -> (&'static str, &'static str, &'static str) {
    match country {
        Country::Valley => ("#land", "tree", "A settlement in a valley"),
        Country::Coast => ("#coast", "creel", "A settlement by the sea, under a lighthouse"),
        Country::Marches => ("#marches", "stump", "A settlement behind a stockade, with fires on the hills"),
        Country::Highlands => ("#highlands", "pine", "A settlement in a glen, under snowy peaks"),
        Country::Crossroads => ("#crossroads", "poplar", "A settlement where two roads meet, with wagons passing"),
    }
}

fn settlement(props: &Props) -> Html {
    let scene = &props.scene;
    let tilled = |left, width| scene.fields.map(|own| fields(own, left, width));
    match scene.backdrop {
        Backdrop::Woodland => hamlet(props, "pine"),
        Backdrop::Valley(Season::Barren) => hamlet(props, "rock"),
        Backdrop::Valley(_) => hamlet(props, dress(scene.country).1),
        Backdrop::River => html! {
            <>
                {for [(34.0, 1.0), (520.0, 0.8), (700.0, 0.9), (764.0, 1.1)].map(|(x, scale)| put("palm", x, HOMES - 8.0, scale))}
                {put("ziggurat", 130.0, HOMES, 1.15)}
                {homes(scene, "adobe", 350.0)}
                <path class="river" d="M0 268q200-14 400-4t400-6v22H0z" />
                {tilled(450.0, 350.0)}
                {store(scene, 350.0)}
                {put("palm", 250.0, BUILDINGS + 8.0, 1.1)}{put("boat", 130.0, ROAD + 14.0, 0.8)}
            </>
        },
        Backdrop::Manor => html! {
            <>
                {for [(470.0, 0.8), (640.0, 0.7), (700.0, 1.0), (770.0, 0.8)].map(|(x, scale)| put("tree", x, FAR + 4.0, scale))}
                {put("mill", 56.0, HOMES - 6.0, 1.3)}
                {homes(scene, "hut", 290.0)}
                {tilled(460.0, 340.0)}
                {put("chapel", 130.0, BUILDINGS + 8.0, 1.2)}
                {times(scene.graves, 6, |place| put("grave", 184.0 + 20.0 * place as f64, BUILDINGS + 14.0, 1.0))}
                {store(scene, 380.0)}
            </>
        },
    }
}

fn happening(scene: &Scene, happening: &Happening) -> Html {
    let is_snow = scene.backdrop == Backdrop::Valley(Season::Winter);
    match *happening {
        Happening::Sun => html! { <g class="passing">{put("sun", 610.0, 62.0, 1.0)}</g> },
        Happening::Rain => html! {
            <g class="passing">
                <rect class="gloom" y="-500" width="800" height="780" />
                <rect class={if is_snow { "snowfall" } else { "rainfall" }} y="-400" width="860" height="680" />
                {for [90.0, 270.0, 450.0, 640.0].map(|x| put("storm", x, 46.0, 1.5))}
            </g>
        },
        Happening::Raid { raiders, held } => html! {
            <>
                <g class={if held { "repelled" } else { "raiding" }}>
                    {times(raiders.max(1), 6, |place| put("raider", 736.0 + 12.0 * place as f64, ROAD + 10.0 * (place % 2) as f64, 1.25))}
                </g>
                if !held { <g class="blaze">{for [320.0, 385.0, 450.0].map(|x| put("flames", x, HOMES - 18.0, 1.0))}</g> }
            </>
        },
        Happening::Rats => {
            html! { <g class="scurrying">{times(4, 4, |place| put("rat", 230.0 + 32.0 * place as f64, BUILDINGS + 8.0 + 7.0 * (place % 2) as f64, 1.2))}</g> }
        }
        Happening::Plague => {
            html! { <g class="miasma">{for [270.0, 350.0, 430.0].map(|x| put("storm", x, 160.0, 1.1))}</g> }
        }
    }
}

/// The crop goes to the store, darkness falls, and whatever else happened happens in it.
fn night(scene: &Scene) -> Html {
    let (field, store) = match scene.backdrop {
        Backdrop::Woodland | Backdrop::Valley(_) => (60.0, 204.0),
        Backdrop::River => (600.0, 350.0),
        Backdrop::Manor => (620.0, 380.0),
    };
    let sheaf = |place: i64| {
        let x = field + 26.0 * place as f64;
        html! { <g class="carted" style={format!("--way:{:.0}px;--place:{place}", store - x)}>{put("sheaf", x, BUILDINGS, 1.0)}</g> }
    };
    html! {
        <>
            {times(3, 3, sheaf)}
            <rect class="dusk" y="-500" width="800" height="780" />
            {for scene.happenings.iter().map(|own| happening(scene, own))}
        </>
    }
}

fn described(scene: &Scene) -> String {
    let place = match scene.backdrop {
        Backdrop::Woodland => "A settlement in the woods",
        Backdrop::River => "A city by a river",
        Backdrop::Manor => "A manor and its fields",
        Backdrop::Valley(_) => dress(scene.country).2,
    };
    match Vec::from_iter(scene.buildings.iter().map(|building| building.name.clone())) {
        names if names.is_empty() => place.into(),
        names => format!("{place}, with {}", listed(&names)),
    }
}

#[component]
pub fn Picture(props: &Props) -> Html {
    let Props { scene, turn, .. } = props;
    let land: &str = match scene.backdrop {
        Backdrop::Woodland => "woodland",
        Backdrop::River => "desert",
        Backdrop::Manor => "manor",
        Backdrop::Valley(season) => season.into(),
    };
    // A narrow screen keeps the side that has the gate.
    let has_gate = matches!(scene.backdrop, Backdrop::Woodland | Backdrop::Valley(_));
    let crop = if has_gate { "xMaxYMax slice" } else { "xMidYMax slice" };
    html! {
        <svg class={classes!("scene", land, <&str>::from(scene.country))} viewBox="0 0 800 280" preserveAspectRatio={crop} role="img" aria-label={described(scene)}>
            <use href={dress(scene.country).0} />
            {settlement(props)}
            <g>{for [html! { <g key={*turn}>if *turn > 0 { {night(scene)} }</g> }]}</g>
            if scene.is_festive { <use href="#feast" /> }
        </svg>
    }
}
