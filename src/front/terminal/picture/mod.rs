//! A scene as a picture made of characters, with a file for each backdrop.

mod canvas;
mod farm;
mod fireworks;
mod landmarks;
mod manor;
mod river;
mod valley;
mod woodland;

pub use canvas::{Canvas, EIGHTHS};

use crate::engine::scene::{Backdrop, Scene};

/// While the scene's happenings are being animated, `progress` runs from 0 to 1.
pub fn paint(scene: &Scene, width: usize, height: usize, progress: Option<f64>) -> Canvas {
    let (mut canvas, progress) = (Canvas::new(width, height), progress.map(|progress| progress.clamp(0.0, 1.0)));
    match scene.backdrop {
        Backdrop::Woodland => woodland::draw(scene, progress, &mut canvas),
        Backdrop::River => river::draw(scene, progress, &mut canvas),
        Backdrop::Valley(season) => valley::draw(scene, season, progress, &mut canvas),
        Backdrop::Manor => manor::draw(scene, progress, &mut canvas),
    }
    if scene.is_festive {
        fireworks::draw(progress, &mut canvas);
    }
    canvas
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::engine::scene::Happening::{Plague, Raid, Rain, Rats, Sun};
    use crate::engine::scene::{Country, Fields, Landmark, Season, Shape};

    #[test]
    fn any_scene_can_be_painted_at_any_size() {
        for backdrop in [Backdrop::Woodland, Backdrop::River, Backdrop::Manor, Backdrop::Valley(Season::Winter)] {
            for (count, part) in [(i64::MIN, f64::NEG_INFINITY), (0, f64::NAN), (3, 0.5), (i64::MAX, f64::INFINITY)] {
                let scene = Scene {
                    backdrop,
                    country: Country::VARIANTS[count.rem_euclid(5) as usize],
                    homes: count,
                    ruins: count,
                    graves: count,
                    crops: count,
                    soldiers: count,
                    store: part,
                    fields: Some(Fields { extent: part, sown: part, richness: part }),
                    buildings: Shape::VARIANTS
                        .iter()
                        .map(|&shape| Landmark { name: "麦 hall".into(), shape })
                        .collect(),
                    happenings: vec![Sun, Rain, Raid { raiders: count, held: count > 3 }, Rats, Plague],
                    is_festive: true,
                };
                for (width, height) in [(0, 0), (1, 9), (56, 3), (146, 7)] {
                    for progress in [None, Some(part)] {
                        let sizes: Vec<usize> = paint(&scene, width, height, progress).rows().map(<[_]>::len).collect();
                        assert_eq!(sizes, vec![width; height]);
                    }
                }
            }
        }
    }
}
