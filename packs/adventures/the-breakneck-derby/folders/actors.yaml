_id: dirDbyActors0000
name: The Breakneck Derby
type: Actor
color: "#2f6690"
