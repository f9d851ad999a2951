//! Times each job beside its baseline, and says whether it meets its target.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use mitraille_benches::{Job, Result, Times, jobs};
use serde_json::json;

/// Times each job beside its baseline, and says whether it meets its target.
#[derive(Parser)]
struct Arguments {
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
    /// The jobs to time; all of them if none is named
    #[arg(value_name = "JOB", value_parser = PossibleValuesParser::new(jobs::all().iter().map(|job| job.name)))]
    jobs: Vec<String>,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if cfg!(debug_assertions) {
        eprintln!("warning: these times mean little without --release");
    }
    match run(&arguments, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let is_wanted =
        |job: &Job| arguments.jobs.is_empty() || arguments.jobs.iter().any(|name| name == job.name);
    let mut rows = Vec::new();
    for job in jobs::all().into_iter().filter(is_wanted) {
        let times = (job.set_up)().and_then(|race| race.run());
        rows.push((job, times.map_err(|error| format!("{}: {error}", job.name))?));
    }
    Ok(if arguments.json { write_json(&rows, out) } else { write_table(&rows, out) }?)
}

fn write_json(rows: &[(Job, Times)], out: &mut impl Write) -> io::Result<()> {
    let rows = rows.iter().map(
        |(job, times)| json!({ "job": job.name, "ours_ns": times.ours_ns, "baseline_ns": times.baseline_ns }),
    );
    writeln!(out, "{:#}", serde_json::Value::from_iter(rows))
}

fn write_table(rows: &[(Job, Times)], out: &mut impl Write) -> io::Result<()> {
    let mut line = |[job, against, ours, baseline, ratio, target, met]: [&str; 7]| {
        writeln!(out, "{job:<24} {against:<10} {ours:>9} {baseline:>9} {ratio:>8} {target:>7}  {met}")
    };
    line(["job", "against", "ours", "baseline", "ratio", "target", "met"])?;
    rows.iter().try_for_each(|(job, times)| {
        line([
            job.name,
            job.baseline,
            &duration(times.ours_ns),
            &duration(times.baseline_ns),
            &three_figures(times.ratio()),
            &job.target.to_string(),
            if times.ratio() <= job.target { "yes" } else { "NO" },
        ])
    })
}

fn duration(ns: f64) -> String {
    match ns {
        ..1e3 => format!("{} ns", three_figures(ns)),
        ..1e6 => format!("{} µs", three_figures(ns / 1e3)),
        _ => format!("{} ms", three_figures(ns / 1e6)),
    }
}

fn three_figures(number: f64) -> String {
    let decimals = (2.0 - number.log10().floor()).clamp(0.0, 9.0) as usize;
    format!("{number:.decimals$}")
}
