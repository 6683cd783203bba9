_id: admiralNapkin000
name: A note under the door
folder: summerJournalEnt
pages:
  - name: A note under the door
    type: image
    src: systems/idle-hours/assets/handouts/admiral-napkin.svg
  - name: What it says
    markdown: |
      A napkin, written on in blue biro, in the club's own code. It smells of vanilla.

      > EH SI EFAS. POTS GNIKOOL. ESAELP.
