# Sourced from this folder: puts first on the path a Rust that has the WebAssembly target.

triple=wasm32-unknown-unknown
target=$(cd ../.. && pwd)/target
fallback=$target/wasm-rust

has_target() { [ -d "$(rustc --print target-libdir --target $triple 2>/dev/null)" ]; }

if has_target; then
  :
elif [ -x "$fallback/bin/rustc" ]; then
  PATH=$fallback/bin:$PATH
elif command -v rustup >/dev/null && rustup target add $triple && has_target; then
  :
elif command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$fallback" --channel conda-forge rust=1.96.0 rust-std-$triple=1.96.0
  PATH=$fallback/bin:$PATH
else
  echo "Rust has no $triple target here: install rustup or micromamba, and run this again" >&2
  exit 1
fi
