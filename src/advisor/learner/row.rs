//! Arithmetic on a whole layer at once.

use wide::f32x8;

pub const LANES: usize = 8;
pub const UNITS: usize = 32;

/// One number for each unit of a layer.
pub type Row = [f32x8; UNITS / LANES];
pub const ZERO: Row = [f32x8::ZERO; UNITS / LANES];

#[inline(always)]
pub fn add_scaled(sum: &mut Row, factor: f32, row: &Row) {
    let factor = f32x8::splat(factor);
    for (sum, part) in sum.iter_mut().zip(row) {
        *sum += factor * *part;
    }
}

#[inline(always)]
pub fn dot(a: &Row, b: &Row) -> f32 {
    // The library's own sum of lanes goes in an order that depends on the processor.
    let [a, b, c, d, e, f, g, h] = a.iter().zip(b).fold(f32x8::ZERO, |sum, (a, b)| sum + *a * *b).to_array();
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub fn units(row: &Row) -> &[f32; UNITS] {
    bytemuck::cast_ref(row)
}

/// Squareplus: a ramp with a rounded corner, so that values change smoothly with the orders.
#[inline(always)]
pub fn activate(mut row: Row) -> Row {
    for x in &mut row {
        *x = (*x + (*x * *x + 0.25).sqrt()) * 0.5;
    }
    row
}

/// Takes errors at a layer's outputs back to its sums.
#[inline(always)]
pub fn through_activation(mut errors: Row, outputs: &Row) -> Row {
    for (error, &y) in errors.iter_mut().zip(outputs) {
        *error *= y * y / (y * y + 0.0625);
    }
    errors
}
