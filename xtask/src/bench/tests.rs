use serde_json::{Value, json};

use super::spec::Source;
use super::*;

const SPEC: &str = r#"
about = "Falling boxes."
rounds = 3

[[engine]]
name = "nut"
bench = "physics"
cases = ["pile", "swarm"]

[[engine]]
name = "other"
peer = "other"
cases = ["pile"]
display = true
"#;

fn select(peers: bool, case: Option<&str>) -> Result<Vec<Engine>> {
    Spec::parse(SPEC)?.select(peers, case)
}

fn row(case: &str, engine: &str, runs: &[&str]) -> Row {
    let runs: Vec<_> = runs.iter().map(|run| runner::figures(run).unwrap()).collect();
    Row::of_medians(case, engine, &runs)
}

#[test]
fn a_description_is_read_however_the_editor_saved_it() {
    for text in [SPEC.to_owned(), format!("\u{feff}{}", SPEC.replace('\n', "\r\n"))] {
        let spec = Spec::parse(&text).unwrap();
        assert_eq!((spec.about.as_str(), spec.rounds), ("Falling boxes.", 3));
        let [ours, other] = &spec.engines[..] else { panic!("{spec:?}") };
        let bench = Source::Bench("physics".into());
        assert_eq!((&ours.source, ours.display), (&bench, false));
        assert_eq!((&other.source, other.display), (&Source::Peer("other".into()), true));
    }
}

#[test]
fn a_mistake_in_a_description_is_named() {
    for (right, wrong, message) in [
        ("rounds = 3", "rounds = 0", "`rounds` must be a whole number above 0"),
        ("rounds = 3", "rounds =", "line 3"),
        ("display", "dispaly", "engine 2: unknown key \"dispaly\""),
        ("bench = \"physics\"", "", "engine 1: give either"),
        ("[\"pile\"]", "[]", "engine 2: `cases` is missing or empty"),
        ("[\"pile\"]", "\"pile\"", "engine 2: `cases` must be a list of names"),
        ("name = \"other\"", "name = \"nut\"", "two engines are named \"nut\""),
    ] {
        let error = Spec::parse(&SPEC.replace(right, wrong)).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn the_projects_benchmarks_are_listed_when_a_name_is_unknown() {
    let error = load(&Workspace::find().benches(), "fysics").unwrap_err();
    assert!(error.contains("no benchmark \"fysics\"") && error.contains("\nphysics "), "{error}");
}

#[test]
fn peers_run_only_on_request_and_only_if_they_have_the_case() {
    assert_eq!(select(false, None).unwrap().len(), 1);
    assert_eq!(select(true, Some("swarm")).unwrap().len(), 1);
    let engines = select(true, Some("pile")).unwrap();
    assert_eq!((engines.len(), spec::cases(&engines)), (2, vec!["pile"]));
    assert!(select(true, Some("heap")).unwrap_err().ends_with("These exist: pile, swarm"));
}

#[test]
fn our_engine_also_runs_on_a_tenth_of_the_work_and_its_growth_is_shown() {
    let engines = with_a_tenth(select(true, Some("pile")).unwrap());
    let rows = measure(&engines, 1, |engine, _| {
        let (time, bytes) = if engines[engine].is_tenth { (1.0, 50.0) } else { (11.0, 450.0) };
        Ok(Figures::from([("cpu_ms".into(), time), ("bytes".into(), bytes)]))
    });
    let table = report::table(&rows.unwrap());
    let last: Vec<_> = table.lines().last().unwrap().split_whitespace().collect();
    assert_eq!(last, ["pile", "nut/10", "1", "11", "50", "9"]);
}

#[test]
fn the_time_of_child_processes_is_read_past_a_name_with_spaces() {
    let stat = "7 (a) b) S 1 7 7 0 -1 4194304 90 0 0 0 5 6 1200 34 20 0 1 0";
    assert_eq!(build_time::children_seconds(stat), Some(12.34));
    assert_eq!(build_time::children_seconds("7 (a) S"), None);
}

#[test]
fn rounds_must_be_a_positive_number() {
    let rounds = |text| Options::parse(Args::new(["--rounds", text])).map(|options| options.rounds);
    assert_eq!(rounds("7"), Ok(Some(7)));
    assert!(rounds("0").is_err() && rounds("many").is_err());
}

#[test]
fn engines_take_turns_and_the_median_is_reported() {
    let mut times = [5.0, 20.0, 30.0, 900.0, 4.0, 10.0, 1.0, 3.0, 2.0].into_iter();
    let mut order = Vec::new();
    let rows = measure(&select(true, None).unwrap(), 3, |engine, _| {
        order.push(engine);
        Ok(Figures::from([("cpu_ms".into(), times.next().unwrap())]))
    });
    assert_eq!(order, [0, 1, 1, 0, 0, 1, 0, 0, 0]);
    assert_eq!(
        serde_json::from_str::<Value>(&report::json(&rows.unwrap())).unwrap(),
        json!([
            { "case": "pile", "engine": "nut", "cpu_ms": 5.0 },
            { "case": "pile", "engine": "other", "cpu_ms": 20.0 },
            { "case": "swarm", "engine": "nut", "cpu_ms": 2.0 },
        ])
    );
}

#[test]
fn a_failed_run_names_its_engine_and_case() {
    let error = measure(&select(false, None).unwrap(), 1, |_, _| Err("crashed".into()));
    assert_eq!(error.unwrap_err(), "nut, pile: crashed");
}

#[test]
fn only_the_last_line_of_a_runners_output_counts() {
    let figures = runner::figures("warming up\r\n{\"cpu_ms\": 2, \"adapter\": \"x\"}\r\n\r\n");
    assert_eq!(figures, Ok(Figures::from([("cpu_ms".into(), 2.0)])));
    for output in ["", "{\"cpu_ms\": 2}\ndone", "{\"frame_ms\": 2}", "{\"cpu_ms\": NaN}"] {
        assert!(runner::figures(output).unwrap_err().contains("the last line must be"));
    }
}

#[test]
fn the_runner_is_told_apart_from_other_things_that_cargo_built() {
    let messages = r#"{"target": {"kind": ["lib"]}, "executable": null}
        {"target": {"kind": ["bench"]}, "executable": "deps/packing"}
        {"target": {"kind": ["bin"]}, "executable": "nut-packer"}
        {"reason": "build-finished"}"#;
    assert_eq!(runner::executable(messages, "bench"), Ok("deps/packing".into()));
    assert!(runner::executable("", "bin").unwrap_err().contains("built 0"));
}

#[test]
fn the_table_compares_times_and_shows_further_figures() {
    let rows = [
        row("pile", "nut", &[r#"{"cpu_ms": 1, "frame_ms": 9}"#, r#"{"cpu_ms": 2, "frame_ms": 9}"#]),
        row("pile", "other", &[r#"{"cpu_ms": 6.0, "frame_ms": 12.5, "bytes": 4096}"#]),
        row("swarm", "nut", &[r#"{"cpu_ms": 0.012345}"#]),
    ];
    let expected = "\
case   engine  cpu_ms  nut/this  frame_ms  nut/this  bytes
pile   nut       1.50                   9
pile   other        6     0.250      12.5     0.720   4096
swarm  nut     0.0123
";
    assert_eq!(report::table(&rows), expected);
}
