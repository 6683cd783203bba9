_id: admiralVoucher00
name: A pink voucher
folder: summerJournalEnt
pages:
  - name: A pink voucher
    type: image
    src: systems/idle-hours/assets/handouts/admiral-voucher.svg
  - name: What it says
    markdown: |
      **FREE!** One Knickerbocker Glory for **every child** in town. Grand Marine Hotel, Saturday afternoon only. Just sign here.

      And at the bottom, very small:

      > I, being a child of Pebblecombe, agree to the sale, moving and decoration of any tortoise in which I may have an
      > interest. Wafer extra.
