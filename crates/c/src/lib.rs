//! The JSON protocol of [`mitraille`], seats included, for C. `include/mitraille.h` is written from this file.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, PoisonError};

use mitraille::author::wording;
use mitraille::{Error, InputError, Language, Registry, Server, Side};

/// The seat of one who only looks on. The players' seats are 0 and 1.
pub const MITRAILLE_SPECTATOR: i32 = -1;

/// Answers requests, and holds the games that they open.
pub struct Mitraille(Mutex<Server>);

/// An engine with no game open, for `mitraille_free` to end.
#[unsafe(no_mangle)]
pub extern "C" fn mitraille_new() -> Option<Box<Mitraille>> {
    catch_unwind(|| Mitraille(Server::new(Registry::standard()).into()).into()).ok()
}

/// Ends an engine, with its games. No thread may be using it, or use it again. Null is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn mitraille_free(engine: Option<Box<Mitraille>>) {
    drop(engine);
}

/// The response to a request of your own, which may see every secret. A request that fails changes nothing.
///
/// # Safety
///
/// The request is null, or ends with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mitraille_call(engine: Option<&Mitraille>, request: *const c_char) -> *mut c_char {
    // SAFETY: the caller promises as much.
    respond(engine, unsafe { text_at(request) }, |server, request| Ok(server.handle(request)))
}

/// The response to a stranger's request, from one seat at an open game: it holds no secret from that seat.
///
/// # Safety
///
/// The request is null, or ends with a zero byte.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mitraille_call_seat(
    engine: Option<&Mitraille>,
    game: u32,
    seat: i32,
    request: *const c_char,
) -> *mut c_char {
    // SAFETY: the caller promises as much.
    respond(engine, unsafe { text_at(request) }, |server, request| {
        Ok(server.chair(game, side_of(seat)?)?.handle(request))
    })
}

/// Frees a response. Null is ignored.
///
/// # Safety
///
/// It came from this library, is unchanged, and has not been freed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mitraille_free_response(response: *mut c_char) {
    if !response.is_null() {
        // SAFETY: it is what `respond` let go of.
        drop(unsafe { CString::from_raw(response) });
    }
}

unsafe fn text_at<'a>(request: *const c_char) -> Result<&'a str, InputError> {
    if request.is_null() {
        return Err(InputError::new("", wording!("the request is null", "la requête est un pointeur nul")));
    }
    // SAFETY: it is not null, and so ends with a zero byte.
    unsafe { CStr::from_ptr(request) }.to_str().map_err(|error| {
        let byte = error.valid_up_to();
        let problem = wording!(
            "the request is not UTF-8, at byte {byte}",
            "la requête n'est pas en UTF-8, à l'octet {byte}"
        );
        InputError::new("", problem)
    })
}

fn side_of(seat: i32) -> Result<Option<Side>, InputError> {
    let unknown =
        || wording!("expected seat 0, 1 or -1, found {seat}", "il faut la place 0, 1 ou -1, et non {seat}");
    match seat {
        0 => Ok(Some(Side::First)),
        1 => Ok(Some(Side::Second)),
        MITRAILLE_SPECTATOR => Ok(None),
        _ => Err(InputError::new("", unknown())),
    }
}

fn respond(
    engine: Option<&Mitraille>,
    request: Result<&str, InputError>,
    answer: impl FnOnce(&mut Server, &str) -> Result<String, InputError>,
) -> *mut c_char {
    let answered = catch_unwind(AssertUnwindSafe(|| {
        let missing = || InputError::new("", wording!("the engine is null", "le moteur est un pointeur nul"));
        answer(&mut engine.ok_or_else(missing)?.0.lock().unwrap_or_else(PoisonError::into_inner), request?)
    }));
    let failed = |_| {
        Err(InputError::new(
            "",
            wording!("mitraille has a bug, and failed", "mitraille a un bogue, et a échoué"),
        ))
    };
    let response = answered.unwrap_or_else(failed).unwrap_or_else(|error| {
        let rejection = Error::from(error).to_json(Language::English).to_string();
        rejection.replacen('{', &format!(r#"{{"version":{},"id":null,"#, Server::VERSION), 1)
    });
    // JSON has no zero byte.
    CString::new(response).unwrap_or_default().into_raw()
}
