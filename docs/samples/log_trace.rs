//! Logs a trace for slopelab. Copy `log`; the rest stands in for your client, and can only fall.

use std::error::Error;
use std::io::{self, Write};
use std::{env, fs};

struct Body {
    position: [f32; 3],
    velocity: [f32; 3],
    walkable: bool,
}

/// Call this once before the first tick, with tick 0 and dt 0, and then after each tick.
fn log(out: &mut impl Write, tick: u32, dt: f32, body: &Body) -> io::Result<()> {
    writeln!(
        out,
        r#"{{"tick":{tick},"dt":{},"position":[{}],"velocity":[{}],"walkable":{}}}"#,
        number(dt),
        body.position.map(number).join(","),
        body.velocity.map(number).join(","),
        body.walkable,
    )?;
    out.flush() // so that a crash keeps the lines before it
}

/// JSON has no NaN or infinity, so they are quoted. Other numbers read back as the same f32.
fn number(x: f32) -> String {
    if x.is_nan() {
        r#""NaN""#.into()
    } else if x == f32::INFINITY {
        r#""Infinity""#.into()
    } else if x == f32::NEG_INFINITY {
        r#""-Infinity""#.into()
    } else {
        x.to_string()
    }
}

fn fall(body: &mut Body, dt: f32) {
    const GRAVITY: [f32; 3] = [0.0, 0.0, -9.8];
    for (axis, gravity) in GRAVITY.into_iter().enumerate() {
        body.position[axis] += body.velocity[axis] * dt + gravity * 0.5 * dt * dt;
        body.velocity[axis] += gravity * dt;
    }
}

/// Reads the numbers that follow a key. A real client would use a JSON crate.
fn read<const N: usize>(fixture: &str, key: &str) -> Result<[f32; N], String> {
    let missing = || format!("the fixture has no {key}");
    let quoted = format!("\"{key}\":");
    let (_, rest) = fixture.split_once(&quoted).ok_or_else(missing)?;
    let words = rest.split([',', '[', ']', '}']).map(str::trim);
    let numbers: Vec<f32> = words.flat_map(str::parse).take(N).collect();
    numbers.try_into().map_err(|_| missing())
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().skip(1).last().ok_or("give a fixture's path")?;
    let fixture = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let [ticks] = read(&fixture, "ticks")?;
    let [tick_rate] = read(&fixture, "tickRate")?;
    let dt = 1.0 / tick_rate;
    let mut body = Body {
        position: read(&fixture, "position")?,
        velocity: read(&fixture, "velocity")?,
        walkable: false,
    };

    let mut out = io::stdout().lock();
    log(&mut out, 0, 0.0, &body)?;
    for tick in 1..=ticks as u32 {
        fall(&mut body, dt);
        log(&mut out, tick, dt, &body)?;
    }
    Ok(())
}
