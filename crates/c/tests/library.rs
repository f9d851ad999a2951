//! The functions, as C calls them, and their header.

use std::ffi::{CStr, c_char};
use std::{env, fs, ptr, thread};

use mitraille_c::{
    MITRAILLE_SPECTATOR, mitraille_call, mitraille_call_seat, mitraille_free, mitraille_free_response,
    mitraille_new,
};

const START: &CStr =
    cr#"{"version": 1, "id": 1, "method": "start", "params": {"file": "sierra-road", "seed": 1}}"#;
const SAVE: &CStr = cr#"{"version": 1, "id": 2, "method": "save", "params": {"game": 1}}"#;

fn taken(response: *mut c_char) -> String {
    // SAFETY: every response is a string, and is freed once.
    unsafe {
        let text = CStr::from_ptr(response).to_str().unwrap().into();
        mitraille_free_response(response);
        text
    }
}

#[test]
fn null_and_what_is_not_text_get_an_error_that_names_them() {
    let engine = mitraille_new();
    // SAFETY: each request is null, or a string.
    let responses = unsafe {
        mitraille_free_response(ptr::null_mut());
        [
            (mitraille_call(None, START.as_ptr()), "the engine is null"),
            (mitraille_call(engine.as_deref(), ptr::null()), "the request is null"),
            (mitraille_call(engine.as_deref(), c"{\"id\": \"\xe9\"}".as_ptr()), "not UTF-8, at byte 8"),
            (
                mitraille_call_seat(engine.as_deref(), 1, 2, SAVE.as_ptr()),
                "expected seat 0, 1 or -1, found 2",
            ),
            (mitraille_call_seat(engine.as_deref(), 1, 0, SAVE.as_ptr()), "game 1 is not open"),
        ]
    };
    for (response, cause) in responses {
        let response = taken(response);
        assert!(
            response.starts_with(r#"{"version":1,"id":null,"error":{"#) && response.contains(cause),
            "{response}"
        );
    }
    [engine, None].into_iter().for_each(|engine| mitraille_free(engine));
}

#[test]
fn threads_with_a_megabyte_of_stack_share_an_engine_whose_seats_keep_its_secrets() {
    let engine = mitraille_new();
    let engine = engine.as_deref();
    thread::scope(|scope| {
        for seat in [0, 1, MITRAILLE_SPECTATOR] {
            // SAFETY: both requests are strings.
            let play = move || unsafe {
                assert!(taken(mitraille_call(engine, START.as_ptr())).contains(r#""result":{"game""#));
                assert!(taken(mitraille_call(engine, SAVE.as_ptr())).contains(r#""dice""#));
                assert!(
                    taken(mitraille_call_seat(engine, 1, seat, SAVE.as_ptr())).contains(r#""kind":"closed""#)
                );
            };
            thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, play).unwrap();
        }
    });
}

#[test]
fn the_header_is_what_cbindgen_writes() {
    let (config, mut header) = (cbindgen::Config::from_file("cbindgen.toml").unwrap(), Vec::new());
    cbindgen::Builder::new()
        .with_config(config)
        .with_src("src/lib.rs")
        .generate()
        .unwrap()
        .write(&mut header);
    if env::var_os("MITRAILLE_BLESS").is_some() {
        fs::write("include/mitraille.h", &header).unwrap();
    }
    assert_eq!(fs::read_to_string("include/mitraille.h").unwrap(), String::from_utf8(header).unwrap());
}
