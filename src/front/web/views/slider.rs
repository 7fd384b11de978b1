//! A slider that a finger cannot move by scrolling past it.
//!
//! A range input jumps to wherever a touch begins. So it takes only keys here, and a pointer moves it by a tap or by
//! a drag that starts sideways.

use web_sys::Element;
use yew::{Callback, Html, PointerEvent, Properties, TargetCast, component, html, use_mut_ref};

use super::controls::typed;

/// In pixels: how far a pointer goes before it is a drag, and half the width of the thumb.
const SLOP: i32 = 8;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: String,
    pub min: i64,
    pub max: i64,
    pub step: i64,
    pub value: i64,
    pub moved: Callback<i64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Loose,
    Pressed { x: i32, y: i32 },
    Dragging,
}

#[component]
pub fn Slider(props: &Props) -> Html {
    let (&Props { min, max, step, value, .. }, grip) = (props, use_mut_ref(|| Grip::Loose));
    // `change` gives the next grip, and whether the value follows the pointer.
    let on = |change: fn(Grip, &PointerEvent) -> (Grip, bool)| {
        let (grip, moved) = (grip.clone(), props.moved.clone());
        Callback::from(move |event: PointerEvent| {
            let (next, follows) = change(*grip.borrow(), &event);
            grip.replace(next);
            let track = event.target_unchecked_into::<Element>();
            if next != Grip::Loose {
                let _ = track.set_pointer_capture(event.pointer_id());
            }
            if follows {
                let share = f64::from(event.offset_x() - SLOP) / f64::from((track.client_width() - 2 * SLOP).max(1));
                let steps = ((min as f64 + share * (max - min) as f64) / step as f64).round() as i64;
                moved.emit(if share >= 1.0 { max } else { steps.saturating_mul(step).clamp(min, max) });
            }
        })
    };
    let onpointermove = on(|grip, event| match grip {
        Grip::Pressed { x, y } => match [event.client_x() - x, event.client_y() - y].map(i32::abs) {
            [across, down] if across > SLOP && across > 2 * down => (Grip::Dragging, true),
            [_, down] if down > SLOP => (Grip::Loose, false),
            _ => (grip, false),
        },
        _ => (grip, grip == Grip::Dragging),
    });
    let oninput = props.moved.reform(move |event| typed(event).parse().unwrap_or(value));
    html! {
        <div class="slider" {onpointermove}
            onpointerdown={on(|_, event| (Grip::Pressed { x: event.client_x(), y: event.client_y() }, false))}
            onpointerup={on(|grip, _| (Grip::Loose, grip != Grip::Loose))}
            onpointercancel={on(|_, _| (Grip::Loose, false))}>
            <input type="range" aria-label={props.label.clone()} min={min.to_string()} max={max.to_string()}
                step={step.to_string()} value={value.to_string()} {oninput} />
        </div>
    }
}
