_id: cityDeed00000000
name: A deed
folder: cityJournalEntry
pages:
  - name: A deed
    type: image
    src: systems/idle-hours/assets/handouts/candlewick-deed.svg
  - name: What it says
    markdown: |
      **A Deed for the Better Relief of Orphans**

      Clause 1. The orphans shall have a bun at midwinter.

      Clauses 2 to 60. Of the size of the bun.

      Clause 61. Any street left empty by flood for one whole night shall pass, with all its ground, to the Candlewick
      Improvement Company.

      Passed without being read. _Crake, Chairman_

      A slip is pinned to it: _Filed herewith: lease of the old tide mill, one month, to the same._
