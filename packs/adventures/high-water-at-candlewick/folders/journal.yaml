_id: cityJournalEntry
name: High Water at Candlewick
type: JournalEntry
color: "#2f6690"
