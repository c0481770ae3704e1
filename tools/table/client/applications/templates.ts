// Source: types client/applications/handlebars. A template is a partial only once it has been loaded.
import Handlebars from "handlebars";
import { isList, stringify } from "../../common/objects.ts";

type Template = Handlebars.TemplateDelegate<object>;

/** The table's own versions of the core templates that rolls use. No other core template exists here. */
const CORE_TEMPLATES: Record<string, string> = {
  "templates/dice/roll.hbs": `<div class="dice-roll">{{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
    <div class="dice-result"><div class="dice-formula">{{formula}}</div>{{{tooltip}}}<h4 class="dice-total">{{total}}</h4></div></div>`,
  "templates/dice/tooltip.hbs": `<div class="dice-tooltip">{{#each parts}}<ol class="dice-rolls">
    {{#each rolls}}<li class="roll {{classes}}">{{result}}</li>{{/each}}</ol>{{/each}}</div>`,
};

const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

/** There only when the server has compiled the build's templates. */
declare const compiledTemplates: Record<string, () => object> | undefined;

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  if (!/\.(hbs|html|handlebars)$/.test(path)) throw new Error(`The template ${path} must be an .hbs or .html file.`);
  const compiled = typeof compiledTemplates === "object" ? compiledTemplates[path] : undefined;
  if (compiled) {
    // It still comes in a later task, as a fetched one does.
    await new Promise((resolve) => setTimeout(resolve));
    return Handlebars.template(compiled());
  }
  const response = CORE_TEMPLATES[path] ? new Response(CORE_TEMPLATES[path]) : await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text());
}

export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, isList(paths) ? path : id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, RUNTIME_OPTIONS);
  } catch (cause) {
    throw new Error(`Failed to render ${path}: ${stringify(cause)}`, { cause });
  }
}
