_id: summerJournalEnt
name: The Admiral Is Missing
type: JournalEntry
color: "#a8432c"
