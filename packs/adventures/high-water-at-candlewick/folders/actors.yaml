_id: cityActors000000
name: High Water at Candlewick
type: Actor
color: "#2f6690"
