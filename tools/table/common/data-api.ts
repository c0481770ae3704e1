// The part of the `foundry` global that data models need. It runs in Node as well as in the browser.
import { DataField } from "./fields/field.ts";
import { ArrayField, SchemaField, SetField, TypedObjectField, TypedSchemaField } from "./fields/nested.ts";
import * as simple from "./fields/simple.ts";
import { DataModel, EmbeddedDataField, TypeDataModel } from "./model.ts";
import { utils } from "./utils.ts";

const fields = {
  AnyField: simple.AnyField,
  ArrayField,
  BooleanField: simple.BooleanField,
  ColorField: simple.ColorField,
  DataField,
  DocumentIdField: simple.DocumentIdField,
  DocumentUUIDField: simple.DocumentUUIDField,
  EmbeddedDataField,
  FilePathField: simple.FilePathField,
  HTMLField: simple.HTMLField,
  JSONField: simple.JSONField,
  NumberField: simple.NumberField,
  ObjectField: simple.ObjectField,
  SchemaField,
  SetField,
  StringField: simple.StringField,
  TypedObjectField,
  TypedSchemaField,
};

export const dataApi = { data: { fields }, abstract: { DataModel, TypeDataModel }, utils };
