_id: summerItems00000
name: The Admiral Is Missing
type: Item
color: "#a8432c"
