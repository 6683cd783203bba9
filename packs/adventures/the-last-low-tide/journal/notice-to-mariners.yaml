_id: jnlTdeNotice0000
name: Notice to mariners
folder: fldTdeJournal000
pages:
  - name: Notice to mariners
    type: image
    src: systems/idle-hours/assets/handouts/tide-notice.svg
  - name: What it says
    markdown: |
      **NOTICE TO MARINERS No. 114: GULL ROCK**

      At sunrise on Sunday the light will be put out, and will not be lit again. It will be replaced by a buoy.

      The keeper, Miss I. Penhallow, is thanked for 44 years. At her own request there will be no fuss.

      Mariners are advised to look where they are going.
