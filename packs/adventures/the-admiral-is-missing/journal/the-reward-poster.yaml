_id: admiralPoster000
name: The reward poster
folder: summerJournalEnt
pages:
  - name: The reward poster
    type: image
    src: systems/idle-hours/assets/handouts/admiral-reward.svg
  - name: What it says
    markdown: |
      **TORTOISE. REWARD.**

      Five Bucks for information. Shell must be in good condition.

      Apply privately to the Manager, Grand Marine Hotel. _Young persons to use the side door._
