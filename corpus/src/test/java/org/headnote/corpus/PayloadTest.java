package org.headnote.corpus;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.headnote.schemas.CitedAuthority;
import org.headnote.schemas.DocumentType;
import org.headnote.schemas.Opinion;
import org.headnote.schemas.Paragraph;
import org.headnote.schemas.Ruling;
import org.headnote.schemas.Treatment;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PayloadTest {
    private final Random random = new Random(11);

    /** Any value of the type, so that a component added to a record and not to its payload is found out. */
    private @Nullable Object any(Type type, boolean nullable) throws ReflectiveOperationException {
        if (nullable && random.nextBoolean()) {
            return null;
        }
        if (type instanceof ParameterizedType generic) {
            if (generic.getRawType().equals(Map.class)) {
                return Map.of("schedule 1", random.nextInt(900));
            }
            var list = new ArrayList<@Nullable Object>();
            for (int left = random.nextInt(4); left > 0; left--) {
                list.add(any(generic.getActualTypeArguments()[0], false));
            }
            return list;
        }
        Class<?> kind = com.google.common.primitives.Primitives.wrap((Class<?>) type);
        if (kind.isEnum()) {
            return kind.getEnumConstants()[random.nextInt(kind.getEnumConstants().length)];
        }
        if (!kind.isRecord()) {
            return Map.<Class<?>, Object>of(
                            String.class,
                            "Ngā § 😀 ".repeat(random.nextInt(40)),
                            Integer.class,
                            random.nextInt() >> random.nextInt(32),
                            Long.class,
                            random.nextLong(),
                            Boolean.class,
                            random.nextBoolean())
                    .get(kind);
        }
        var values = new ArrayList<@Nullable Object>();
        for (RecordComponent part : kind.getRecordComponents()) {
            values.add(any(part.getGenericType(), part.getAnnotatedType().isAnnotationPresent(Nullable.class)));
        }
        return kind.getDeclaredConstructor(Arrays.stream(kind.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new))
                .newInstance(values.toArray());
    }

    @Test
    void whatIsPackedComesBackUnchanged() throws ReflectiveOperationException {
        for (int i = 0; i < 300; i++) {
            var head = (Head) any(Head.class, false);
            var link = (Link) any(Link.class, false);
            var passage = (Passage) any(Passage.class, false);
            assertThat(Payload.head(Payload.of(head))).isEqualTo(head);
            assertThat(Payload.link(Payload.of(link))).isEqualTo(link);
            assertThat(Payload.passage(Payload.of(passage))).isEqualTo(passage);
        }
    }

    @Test
    void constantsAreStoredByTheirPlaceSoANewOrderNeedsANewFormat() {
        String constants = Stream.of(
                        DocumentType.values(),
                        Treatment.values(),
                        Ruling.Basis.values(),
                        CitedAuthority.Witness.values(),
                        Opinion.Kind.values(),
                        Paragraph.Part.values())
                .map(Arrays::toString)
                .collect(joining());
        assertThat(Filing.FORMAT + " " + constants.hashCode()).isEqualTo("2 335060068");
    }
}
