_id: summerActors0000
name: The Admiral Is Missing
type: Actor
color: "#a8432c"
