//! Any line sent to a server gets one line of JSON, with a result, a refusal or an error.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mitraille::Server;
use mitraille_fuzz::{REGISTRY, mutate_requests, seeds};
use serde_json::Value;

fuzz_target!(init: seeds::sow(seeds::conversations()), |input: &[u8]| run(input));

fn run(input: &[u8]) {
    let mut server = Server::new(REGISTRY.clone());
    for request in input.split(|&byte| byte == b'\n').take(30) {
        let line = server.handle(request);
        assert!(!line.contains('\n'), "{line}");
        let response: Value = serde_json::from_str(&line).unwrap();
        let answers = ["result", "refusal", "error"].into_iter().filter_map(|key| response.get(key));
        assert_eq!(answers.count(), 1, "{line}");
    }
}

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    mutate_requests(data, size, most, seed)
});
