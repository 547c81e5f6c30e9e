kind: ship
name: Heron
like: Firefly
cargo: 35
