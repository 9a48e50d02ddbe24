# Toolchains besides the machine's own, installed under target/. Source it from the project's root.

# A version for which conda-forge has the standard library of every target that is checked.
CROSS_RUST=1.96.0

# use_packages NAME PACKAGE...: puts the packages on the PATH, installing those that NAME lacks.
use_packages() {
  local prefix=$PWD/target/toolchains/$1 action=create
  shift
  if ! grep -qsxF "$*" "$prefix/installed.txt"; then
    if ! command -v micromamba >/dev/null; then
      echo "This check installs $* with micromamba. Please install that first." >&2
      return 1
    fi
    [ -d "$prefix/conda-meta" ] && action=install
    micromamba $action --quiet --yes --prefix "$prefix" --channel conda-forge "$@"
    echo "$*" >>"$prefix/installed.txt"
  fi
  export PATH=$prefix/bin:$PATH
}

# use_rust VERSION [TARGET]: from here on, cargo is that version, with a build folder of its own.
use_rust() {
  use_packages "rust-$1" "rust=$1" ${2:+"rust-std-$2=$1"}
  export CARGO_TARGET_DIR=$PWD/target/rust-$1
  rustc --version
}

# For steps that link nothing. SQLite and the cryptography bring C code.
skip_c_code() {
  export CC=$PWD/.ci/no-compiler AR=$PWD/.ci/no-compiler
}
