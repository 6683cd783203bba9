_id: locOldLido000000
name: The Old Lido
type: location
img: systems/idle-hours/assets/locations/old-lido.svg
folder: summerItems00000
system:
  description: >-
    A seawater swimming pool at the far end of the cliff path, closed before you could swim. It has a diving tower, a
    glass sun lounge and a great many signs about danger.
  notes: Anyone who climbs the diving tower sees the whole town at once.
  distance: 1
  entries:
    - id: fence
      title: The high fence
      from: morning
      to: night
      text: The turnstile has rusted solid, and the fence is twice your height.
      gm: It needs no roll if Dee is with them.
      closed: true
      test: Get past the fence
      modifier: -2
    - id: lizards
      title: The deep end
      from: morning
      to: afternoon
      text: A small tree is growing in the deep end. The tiles are hot enough to hop on.
    - id: doors
      title: The changing rooms
      from: evening
      to: evening
      text: The wind goes along the changing rooms, trying every door.
    - id: moon
      title: The empty pool
      from: night
      to: night
      text: In the dark, the empty pool looks full.
