// A plain script, which runs before any ES module.
globalThis.tinyLoaded = ["script"];
