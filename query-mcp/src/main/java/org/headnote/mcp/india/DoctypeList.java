package org.headnote.mcp.india;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.headnote.mcp.Tool;
import org.headnote.research.Doctype;
import org.headnote.schemas.Coded;
import org.jspecify.annotations.Nullable;

/** IndiaKanoon's doctypes: the label of each slug, by category. */
public record DoctypeList(
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> laws,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonProperty("supreme_court") @Nullable
        Map<String, String> supremeCourt,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonProperty("high_courts") @Nullable
        Map<String, String> highCourts,

        @JsonInclude(JsonInclude.Include.NON_NULL) @JsonProperty("district_courts") @Nullable
        Map<String, String> districtCourts,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> tribunals,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Map<String, String> others) {
    public enum Category implements Coded {
        LAWS,
        SUPREME_COURT,
        HIGH_COURTS,
        DISTRICT_COURTS,
        TRIBUNALS,
        OTHERS
    }

    public record Request(@Nullable Category category) {
        private @Nullable Map<String, String> slugs(Category of) {
            return category != null && category != of
                    ? null
                    : Doctype.listed().stream()
                            .filter(doctype -> doctype.category().equals(of.code()))
                            .collect(ImmutableMap.toImmutableMap(
                                    Doctype::slug,
                                    doctype -> doctype.label() + (doctype.isIndexed() ? "" : " (live only)")));
        }
    }

    static final Tool<Request, DoctypeList> TOOL = Tool.of(
            "indiankanoon_list_doctypes",
            "List doctypes",
            "Lists the slugs that indiankanoon_search takes as doctypes, by category. One marked \"live only\" is a kind that the index does not record.",
            Request.class,
            DoctypeList.class,
            Tool.Effect.READS,
            (_, request) -> new DoctypeList(
                    request.slugs(Category.LAWS),
                    request.slugs(Category.SUPREME_COURT),
                    request.slugs(Category.HIGH_COURTS),
                    request.slugs(Category.DISTRICT_COURTS),
                    request.slugs(Category.TRIBUNALS),
                    request.slugs(Category.OTHERS)));
}
