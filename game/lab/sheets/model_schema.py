"""The JSON Schema of a model, with its descriptions, and with no references to follow."""

from functools import cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from game.lab.sheets.descriptions import field_descriptions, table_description

Schema = dict[str, Any]

# For a bound that follows a validator, pydantic writes its own word and not the standard's.
_BOUNDS = {"le": "maximum", "ge": "minimum", "lt": "exclusiveMaximum", "gt": "exclusiveMinimum"}
_COUNTS = {
    "array": {"minLength": "minItems", "maxLength": "maxItems"},
    "object": {"minLength": "minProperties", "maxLength": "maxProperties"},
}


class _Described(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        generated, model = super().model_schema(schema), schema["cls"]
        for field, description in field_descriptions(model).items():
            generated["properties"][field]["description"] = description
        return generated | {"description": table_description(model)}


@cache
def model_schema(model: type[BaseModel]) -> Schema:
    schema = model.model_json_schema(schema_generator=_Described)
    return _standard(schema, schema.pop("$defs", {}))


def _standard(schema: Schema, definitions: dict[str, Schema]) -> Schema:
    schema = dict(schema)
    if reference := schema.pop("$ref", None):
        schema = definitions[reference.rpartition("/")[2]] | schema
    schema.pop("title", None)
    for word, standard in (_BOUNDS | _COUNTS.get(schema.get("type", ""), {})).items():
        if word in schema:
            schema[standard] = schema.pop(word)
    # By themselves, pattern properties would let any other key pass unchecked.
    for pattern, entry in schema.pop("patternProperties", {}).items():
        schema["propertyNames"] = schema.get("propertyNames", {}) | {"pattern": pattern}
        schema["additionalProperties"] = entry
    for word, inner in schema.items():
        if word == "properties":
            schema[word] = {name: _standard(one, definitions) for name, one in inner.items()}
        elif word in ("anyOf", "prefixItems"):
            schema[word] = [_standard(one, definitions) for one in inner]
        elif word in ("items", "additionalProperties", "propertyNames") and type(inner) is dict:
            schema[word] = _standard(inner, definitions)
    return schema
