//! A symbol as the search sees it: a smoothed shape within the unit circle.
//!
//! The body is fuller than the silhouette. Its inlets and deep hollows are filled and its
//! detached parts are tied on, so that nothing can tangle with it or nest in it.

use std::f32::consts::{PI, TAU};

use super::field::Field;
use super::vector::V;
use crate::geom::{Silhouette, edges};

/// Inlets too narrow for a ball of this radius are filled.
const BALL: f32 = 0.35;
/// No hollow reaches deeper than this into the convex hull.
const DEEPEST_HOLLOW: f32 = 0.25;
/// The extra room around a small detached part, so that it lies nearest to its own symbol.
const HALO: f32 = 0.05;
/// Only so many parts are tied on. More are a scatter, which the hull holds together.
const MOST_TIES: usize = 12;
/// The distance between the points of the outline that feed the field.
const OUTLINE_STEP: f32 = 0.015;
/// The distance between the probes along the edge.
const PROBE_STEP: f32 = 0.1;
const CLUSTER_RADIUS: f32 = 0.3;
const MOST_CIRCLES: usize = 12;

/// A circle that is tested against other bodies' fields. On the edge, it is a point.
#[derive(Clone, Copy)]
pub struct Probe {
    pub at: V,
    pub radius: f32,
}

/// Probes that lie close together, and can be ruled out together.
pub struct Cluster {
    pub bound: Probe,
    pub probes: Vec<Probe>,
}

pub struct Body {
    pub field: Field,
    /// A few circles that nearly fill it, for the search.
    pub circles: Vec<Probe>,
    /// Points along its edge, for the finish.
    pub edge: Vec<Cluster>,
    /// How big it looks: the radius of a disc that would look the same.
    pub bulk: f32,
    /// Points along its long axis with the angle doubled, and is the longer the thinner it is.
    pub grain: V,
}

impl Body {
    pub fn new(silhouette: &Silhouette) -> Self {
        let unit = |point: &kurbo::Point| V::of((*point - silhouette.centre) / silhouette.radius);
        let hull: Vec<_> = silhouette.hull.iter().map(unit).collect();
        let parts: Vec<_> = silhouette
            .rings
            .iter()
            .map(|ring| resample(&ring.iter().map(unit).collect::<Vec<_>>()))
            .collect();
        let outline = [parts.concat(), ties(&parts), hull.clone()].concat();

        let mut field = Field::closing(&outline, BALL);
        let directions = (0..24).map(|step| V::from_angle(step as f32 * TAU / 24.0));
        let tips: Vec<_> =
            directions.map(|direction| (direction, farthest_along(&outline, direction))).collect();
        let long_sides =
            edges(&hull).filter(|&(a, b)| (b - a).length() > 0.2).map(|(a, b)| ((b - a).left(), a));
        let sides: Vec<_> =
            long_sides.chain(tips.iter().copied()).map(|(out, on)| (out, out.dot(on))).collect();
        field.unite(|at| {
            sides.iter().map(|(out, offset)| out.dot(at) - offset).fold(f32::MIN, f32::max)
                + DEEPEST_HOLLOW
        });

        let points = edge_points(&field, &outline, tips.iter().map(|tip| tip.1));
        // Area alone makes thin shapes huge, and the radius alone makes them slight. Airy
        // shapes also count the space that they enclose.
        let ink = (silhouette.area / silhouette.radius.powi(2)) as f32;
        let bulk = (((ink + field.area()) / 2.0).max(0.06) / PI).powf(0.25);
        let circles = fill_with_circles(&field, &points);
        Self { bulk, grain: grain(&points), edge: cluster(points), circles, field }
    }
}

fn farthest_along(points: &[V], direction: V) -> V {
    points
        .iter()
        .copied()
        .max_by(|a, b| a.dot(direction).total_cmp(&b.dot(direction)))
        .unwrap_or_default()
}

/// Points from `from` toward `to`, a step apart.
fn line(from: V, to: V) -> impl Iterator<Item = V> {
    let steps = ((to - from).length() / OUTLINE_STEP).ceil().max(1.0);
    (0..steps as usize).map(move |step| from + (to - from) * (step as f32 / steps))
}

fn resample(ring: &[V]) -> Vec<V> {
    edges(ring).flat_map(|(a, b)| line(a, b)).collect()
}

/// For each detached part: a line to the nearest larger part and, if it is small, a halo.
fn ties(parts: &[Vec<V>]) -> Vec<V> {
    let sparse =
        |part: &Vec<V>| part.iter().copied().step_by(part.len().div_ceil(48)).collect::<Vec<_>>();
    let samples: Vec<_> = parts.iter().take(MOST_TIES + 1).map(sparse).collect();
    let mut points = Vec::new();
    for (index, part) in samples.iter().enumerate().skip(1) {
        let pairs =
            part.iter().flat_map(|&a| samples[..index].iter().flatten().map(move |&b| (a, b)));
        let Some((a, b)) =
            pairs.min_by(|p, q| (p.1 - p.0).square().total_cmp(&(q.1 - q.0).square()))
        else {
            continue;
        };
        points.extend(line(a, b));
        if parts[index].len() * 3 < parts[0].len() {
            let halo = HALO.min((b - a).length() / 2.0);
            points.extend(part.iter().flat_map(|&at| {
                (0..8).map(move |n| at + V::from_angle(n as f32 * TAU / 8.0) * halo)
            }));
        }
    }
    points
}

/// Evenly spaced points on the body's edge that include its tips.
fn edge_points(field: &Field, outline: &[V], tips: impl Iterator<Item = V>) -> Vec<V> {
    let mut exposed: Vec<_> =
        outline.iter().copied().filter(|&at| field.sample(at).0 > -0.015).collect();
    exposed.sort_by(|a, b| b.square().total_cmp(&a.square()));
    let rest = exposed.into_iter().chain(field.edge()).map(|at| (at, PROBE_STEP * 0.75));
    let mut points: Vec<V> = Vec::new();
    for (at, room) in tips.map(|at| (at, PROBE_STEP * 0.3)).chain(rest) {
        if points.iter().all(|&other| (other - at).square() > room * room) {
            points.push(at);
        }
    }
    points
}

/// Takes, one at a time, the inscribed circle that brings the circles nearest to the edge.
fn fill_with_circles(field: &Field, edge: &[V]) -> Vec<Probe> {
    let candidates: Vec<_> = field
        .ridge()
        .chain(edge.iter().map(|&at| (at, 0.0)))
        .map(|(at, radius)| Probe { at, radius })
        .collect();
    let miss =
        |circle: &Probe, point: V| ((point - circle.at).length() - circle.radius).max(0.0).powi(2);
    let misses: Vec<Vec<f32>> =
        candidates.iter().map(|circle| edge.iter().map(|&at| miss(circle, at)).collect()).collect();
    let mut left = vec![f32::MAX; edge.len()];
    let mut circles = Vec::new();
    let mut next = (0..candidates.len())
        .max_by(|&a, &b| candidates[a].radius.total_cmp(&candidates[b].radius));
    while let Some(chosen) = next {
        circles.push(candidates[chosen]);
        left.iter_mut().zip(&misses[chosen]).for_each(|(left, miss)| *left = left.min(*miss));
        if circles.len() == MOST_CIRCLES || left.iter().all(|&miss| miss < 0.04 * 0.04) {
            break;
        }
        let totals = misses
            .iter()
            .map(|misses| misses.iter().zip(&left).map(|(a, b)| a.min(*b)).sum::<f32>());
        next = totals.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index);
    }
    circles
}

fn cluster(mut points: Vec<V>) -> Vec<Cluster> {
    let mut clusters = Vec::new();
    while let Some(&first) = points.first() {
        let near: Vec<_> =
            points.extract_if(.., |at| (*at - first).length() < CLUSTER_RADIUS).collect();
        let at = mean(&near);
        let radius = near.iter().map(|&point| (point - at).length()).fold(0.0, f32::max);
        let probes = near.into_iter().map(|at| Probe { at, radius: 0.0 }).collect();
        clusters.push(Cluster { bound: Probe { at, radius }, probes });
    }
    clusters
}

fn mean(points: &[V]) -> V {
    points.iter().fold(V::default(), |sum, &point| sum + point) * (1.0 / points.len() as f32)
}

fn grain(edge: &[V]) -> V {
    let centre = mean(edge);
    let doubled: Vec<_> = edge.iter().map(|&at| (at - centre).turn(at - centre)).collect();
    mean(&doubled) * (edge.len() as f32 / doubled.iter().map(|step| step.length()).sum::<f32>())
}
