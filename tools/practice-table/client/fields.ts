// `foundry.data.fields`.
export * from "./fields/containers.ts";
export { DataField } from "./fields/field.ts";
export * from "./fields/values.ts";
