_id: cityNotice000000
name: The spoiled sheet
folder: cityJournalEntry
pages:
  - name: The spoiled sheet
    type: image
    src: systems/idle-hours/assets/handouts/candlewick-notice.svg
  - name: What it says
    markdown: |
      By order of the Council. **The city mourns** the Great Flood of the Sinks, caused by the drunken keeper Odile Fenn. Among
      the drowned was one Captain Sool.

      The 16th of Harvest. Printed for the Hall of Deeds.

      Somebody has written in the margin, in red: _date? W.L._ The bread came wrapped in it on the 14th.
