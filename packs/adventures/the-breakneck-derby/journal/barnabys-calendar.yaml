_id: jnlDbyCalendar00
name: Barnaby's calendar
folder: dirDbyJournal000
pages:
  - name: Barnaby's calendar
    type: image
    src: systems/idle-hours/assets/handouts/derby-calendar.svg
  - name: What it says
    markdown: |
      A page from the Pike's Motors calendar, for September and October. It has been folded and unfolded until it is as
      soft as a handkerchief.

      Eight Saturdays are ringed in red, and each says **DAD**. The last also says **COUNTY FINAL**.

      Underneath, in pencil: _if I win._

      Under that: _If not, Christmas (probably)._
