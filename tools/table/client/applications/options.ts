// Source: types client/applications/_types.
import { isData, isList, readProperty, deepClone, type Data } from "../../common/objects.ts";

export type Handler = (...args: never[]) => unknown;

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface HeaderControl {
  action: string;
  label: string;
  icon?: string;
  visible?: boolean | (() => boolean);
  ownership?: "LIMITED" | "OBSERVER" | "OWNER";
  onClick?: (event: Event) => unknown;
}

export interface FormOptions {
  handler?: Handler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface ApplicationOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    resizable: boolean;
    controls: HeaderControl[];
    contentTag: string;
    contentClasses: string[];
  };
  actions: Record<string, Handler | { handler: Handler; buttons?: number[] }>;
  form: FormOptions;
  position: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

export interface TabGroup {
  tabs: { id: string; icon?: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const baseOptions = (): ApplicationOptions => ({
  id: "app-{id}",
  uniqueId: "",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    resizable: false,
    controls: [],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
});

/** Objects merge and arrays are joined. */
export function mergeOptions(target: Data, more: Data): void {
  for (const [key, value] of Object.entries(more)) {
    const old = target[key];
    if (isList(old) && isList(value)) target[key] = [...old, ...value];
    else if (isData(old) && isData(value)) mergeOptions(old, value);
    else target[key] = deepClone(value);
  }
}

/** A class and the classes it extends, the most derived first. */
export function classChain(start: unknown): object[] {
  return typeof start === "function" && readProperty(start, "prototype")
    ? [start, ...classChain(Object.getPrototypeOf(start))]
    : [];
}
