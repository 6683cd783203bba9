_id: fldTdeActors0000
name: The Last Low Tide
type: Actor
color: "#2c3a63"
