// The entry point of Idle Hours, the system.
import "../styles/idle-hours.scss";
import { boot, modelsOf } from "./boot";
import { type Babele, registerMapping } from "./data/babele";
import { onceForeignHook } from "./data/shared/foreign-hooks";
import { SubtypeStorage } from "./data/shared/subtype-storage";
import { SYSTEM_FEATURES } from "./system-features";

Hooks.once("init", () => boot({ storage: new SubtypeStorage(), features: SYSTEM_FEATURES }));

// Babele may start before any system does.
onceForeignHook("babele.init", (babele: Babele) => registerMapping(babele, modelsOf(SYSTEM_FEATURES)));
