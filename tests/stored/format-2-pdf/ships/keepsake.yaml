kind: ship
name: Keepsake
length: 120
magic: true
color: "#204060"
