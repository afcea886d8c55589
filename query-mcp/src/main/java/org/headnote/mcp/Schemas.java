package org.headnote.mcp;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.module.jackson.JacksonOption;
import com.github.victools.jsonschema.module.jackson.JacksonSchemaModule;
import java.lang.reflect.AnnotatedType;
import org.headnote.schemas.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** JSON Schemas from records. What may be null is optional in a request, and in an answer present but null, unless it is marked to be left out. */
final class Schemas {
    private static final SchemaGenerator REQUESTS;
    private static final SchemaGenerator ANSWERS;

    static {
        SchemaGeneratorConfigBuilder requests =
                configuration().with(Option.FORBIDDEN_ADDITIONAL_PROPERTIES_BY_DEFAULT, Option.INLINE_ALL_SCHEMAS);
        requests.forFields()
                .withRequiredCheck(field -> !isNullable(field.getRawMember().getAnnotatedType()))
                .withNullableCheck(_ -> false);
        REQUESTS = new SchemaGenerator(requests.build());
        SchemaGeneratorConfigBuilder answers = configuration();
        answers.forFields()
                .withRequiredCheck(field -> field.getAnnotationConsideringFieldAndGetter(JsonInclude.class) == null)
                .withNullableCheck(field -> !field.isFakeContainerItemScope()
                        && isNullable(field.getRawMember().getAnnotatedType()));
        ANSWERS = new SchemaGenerator(answers.build());
    }

    private Schemas() {}

    private static SchemaGeneratorConfigBuilder configuration() {
        var configuration = new SchemaGeneratorConfigBuilder(
                        Json.MAPPER, SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(new JacksonSchemaModule(JacksonOption.FLATTENED_ENUMS_FROM_JSONVALUE))
                .without(Option.SCHEMA_VERSION_INDICATOR);
        configuration.forTypesInGeneral().withPropertySorter((_, _) -> 0);
        return configuration;
    }

    static synchronized ObjectNode ofRequest(Class<?> type) {
        return REQUESTS.generateSchema(type);
    }

    static synchronized ObjectNode ofAnswer(Class<?> type) {
        return ANSWERS.generateSchema(type);
    }

    static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }
}
