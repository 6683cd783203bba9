_id: jnlTdeMap0000000
name: Robin's map
folder: fldTdeJournal000
pages:
  - name: Robin's map
    type: image
    src: systems/idle-hours/assets/handouts/tide-map.svg
  - name: What it says
    markdown: |
      **THE WAY, by R. Tam, aged 9.** Keep the posts on your LEFT.

      1. **The Slipway.** Go when the bottom step shows.
      2. **The Cabbages.** Slippery. The road BENDS at post 5.
      3. **The Gap.** After post 9. Hold hands.
      4. **The Steps.** 60. Eat sandwich here.

      _At the Rock are two small figures and a flag. One has been rubbed out, and drawn in again._
