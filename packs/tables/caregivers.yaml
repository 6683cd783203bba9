_id: tableCaregivers0
name: Caregivers
img: systems/idle-hours/assets/tables/caregivers.svg
description: Who calls you home.
results:
  - Mum
  - Dad
  - Grandma Adeyemi
  - Aunt Philippa
  - Uncle Des
  - Nana Pearl
  - Grandad Stan
  - Abuela
  - Nani
  - Baba
  - Mam
  - Pops
  - Big sister Carla
  - Big brother Theo
  - Auntie Mei
  - Babcia
  - Mama Jo
  - Stepdad Colin
  - Foster mum Yvonne
  - Great-aunt Winifred
