import "./data/models.ts";
