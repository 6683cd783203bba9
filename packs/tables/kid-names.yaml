_id: tableKidNames000
name: Kid names
img: systems/idle-hours/assets/tables/names.svg
description: A name to be shouted down a street at dusk.
results:
  - Ada Okonkwo
  - Alfie Trigg
  - Amira Saleh
  - Anouk Devereux
  - Arjun Mistry
  - Birdie Maddox
  - Bo Lindqvist
  - Caspar Nwosu
  - Cleo Baptiste
  - Dot Fairweather
  - Eli Rosen
  - Esme Tran
  - Fergus Achebe
  - Fitz Malone
  - Gus Papadakis
  - Hana Morimoto
  - Ines Carvalho
  - Jojo Mensah
  - Juniper Platt
  - Kit Varga
  - Lenny Duckworth
  - Luz Ortega
  - Mabel Singh
  - Milo Petrescu
  - Minnow Clarke
  - Nell Rahman
  - Niamh Tully
  - Omar Farouk
  - Ozzie Campbell
  - Pip Zielinski
  - Priya Nair
  - Sami Yilmaz
  - Sprout Henderson
  - Tam Buchanan
  - Yuna Park
  - Ziggy Bloom
