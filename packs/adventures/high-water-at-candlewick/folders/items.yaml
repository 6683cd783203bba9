_id: cityItems0000000
name: High Water at Candlewick
type: Item
color: "#2f6690"
