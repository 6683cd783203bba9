export { registerSystemCheck as registerCheckMenu } from "./feature";
