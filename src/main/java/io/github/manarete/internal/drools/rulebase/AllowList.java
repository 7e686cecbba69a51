package io.github.manarete.internal.drools.rulebase;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What confined DRL may use. Types are named as class files name them, such as {@code java/util/Map$Entry}.
 *
 * <p>Nothing tells the code that Drools generates from what an author wrote, so every entry must be harmless whoever
 * calls it, and with whatever arguments.
 */
final class AllowList {
    /** Types that may be extended, and all of whose members may be used, inherited ones too, unless withheld. */
    private static final Pattern WHOLE = anyOf(
            "io/github/manarete/(fact|effect)/.+",
            "java/io/Serializable",
            "java/lang/(Object|Enum|Record|Comparable|Iterable|Runnable|Cloneable|Void|Math|StrictMath)",
            "java/lang/(Boolean|Character|Number|Byte|Short|Integer|Long|Float|Double)",
            "java/lang/(CharSequence|String|StringBuilder|StringBuffer)",
            "java/(lang|util)/(Throwable|\\w*Exception|\\w*Error)",
            "java/math/\\w+",
            "java/time/(Duration|Instant|LocalDate|LocalTime|LocalDateTime|DayOfWeek|Month)",
            "java/util/(Arrays|Collections|Objects|Comparator|Optional\\w*|StringJoiner|Random|\\w+SummaryStatistics)",
            "java/util/(Abstract|Sequenced|Sorted|Navigable)?(Collection|List|Set|Map|Queue)(\\$\\w*Entry)?",
            "java/util/(Iterator|ListIterator|PrimitiveIterator.*|Deque|ArrayDeque|PriorityQueue|Stack|Vector)",
            "java/util/(ArrayList|LinkedList|BitSet|(Hash|LinkedHash|Tree|Enum)(Set|Map)|IdentityHashMap)",
            "java/util/concurrent/atomic/Atomic(Boolean|Integer|Long|Reference)",
            "java/util/function/\\w+",
            "java/util/regex/\\w+",
            "java/util/stream/((Base|Int|Long|Double)?Stream(\\$Builder)?|Collectors?)",
            "org/drools/base/factmodel/(GeneratedFact|AccessibleFact)",
            "org/drools/model/Model",
            "org/drools/model/functions/((Block|Function|Predicate)\\d+|HashedExpression|PredicateInformation)",
            "org/kie/api/runtime/rule/AccumulateFunction");

    /** The members of those types that read system properties, use other threads or look at the stack. */
    private static final Pattern WITHHELD =
            anyOf("get(Boolean|Integer|Long)", "parallel.*", "wait|notify|notifyAll|finalize", ".*StackTrace");

    private static final List<Partly> PARTLY = List.of(
            new Partly("java/io/PrintStream", "print|println|printf|format|flush"),
            new Partly("java/lang/Class", "getName|getSimpleName|isInstance|cast|desiredAssertionStatus"),
            new Partly(
                    "java/lang/System", "out|err|arraycopy|lineSeparator|identityHashCode|nanoTime|currentTimeMillis"),
            new Partly("java/util/Locale", "[A-Z_]+"),
            // The rest is what Drools generates. Timers, windows and the session itself are left out.
            new Partly("java/lang/invoke/SerializedLambda", "get\\w+"),
            new Partly(
                    "java/time/format/DateTimeFormatterBuilder",
                    "<init>|parseCaseInsensitive|appendPattern|toFormatter"),
            new Partly("org/drools/util/DateUtils", "getDateFormatMask"),
            new Partly(
                    "org/drools/modelcompiler/dsl/pattern/D",
                    "rule|query|globalOf|declarationOf|typeMetaData|annotationValue|entryPoint|valueOf|supply"
                            + "|pattern|expr|eval"
                            + "|and|or|not|exists|forall|from|reactiveFrom|accumulate|accFunction|groupBy"
                            + "|alphaIndexedBy|betaIndexedBy|reactOn|when|on|execute"),
            new Partly("org/drools/model/impl/RuleBuilder", "attribute|build"),
            new Partly("org/drools/model/impl/TypeMetaDataImpl", "withField|withFieldAnnotation"),
            new Partly(
                    "org/drools/model/Rule\\$Attribute",
                    "(RULEFLOW|AGENDA|ACTIVATION)_GROUP|SALIENCE|ENABLED|NO_LOOP|LOCK_ON_ACTIVE|AUTO_FOCUS"),
            new Partly("org/drools/model/PatternDSL\\$PatternDef", "expr|bind|passive|watch|and|or|endAnd|endOr"),
            new Partly("org/drools/model/Query\\d*Def", "build|call|getArg\\d+"),
            new Partly("org/drools/model/Index\\$ConstraintType", "[A-Z_]+"),
            new Partly("org/drools/model/consequences/\\w*Builder(\\$\\w+)?", "execute|breaking|then|elseWhen"),
            new Partly("org/drools/model/functions/accumulate/AccumulateFunction", "as|with"),
            new Partly("org/drools/model/operators/\\w+Operator", "INSTANCE"),
            new Partly("org/drools/core/base/accumulators/\\w+Function", "<init>"),
            new Partly("org/drools/modelcompiler/util/EvaluationUtil", "\\w+"),
            new Partly("org/drools/model/Drools", "insert|insertLogical|update|delete"),
            new Partly("org/drools/modelcompiler/consequence/DroolsImpl", "asKnowledgeHelper"),
            new Partly("org/drools/core/rule/consequence/KnowledgeHelper", "insert|insertLogical|getRule"),
            new Partly("org/kie/api/definition/rule/Rule", "getName"));

    /** What the Java compiler links lambdas, joined strings and records with. */
    private static final Pattern BOOTSTRAPS =
            anyOf("java/lang/invoke/(LambdaMetafactory|StringConcatFactory)", "java/lang/runtime/ObjectMethods");

    private record Partly(Pattern type, Pattern members) {
        Partly(String type, String members) {
            this(Pattern.compile(type), Pattern.compile(members));
        }
    }

    private AllowList() {}

    static boolean whole(String type) {
        return WHOLE.matcher(type).matches();
    }

    /** Whether any of the type may be used. */
    static boolean type(String type) {
        return whole(type)
                || PARTLY.stream()
                        .anyMatch(partly -> partly.type().matcher(type).matches());
    }

    static boolean withheld(String member) {
        return WITHHELD.matcher(member).matches();
    }

    static boolean member(String type, String name, String descriptor) {
        // Given a class and not a supplier, Drools would construct it by reflection.
        if (withheld(name) || (name.equals("accFunction") && descriptor.contains("Ljava/lang/Class;"))) {
            return false;
        }
        return whole(type)
                || PARTLY.stream()
                        .anyMatch(partly -> partly.type().matcher(type).matches()
                                && partly.members().matcher(name).matches());
    }

    static boolean bootstrap(String type) {
        return BOOTSTRAPS.matcher(type).matches();
    }

    private static Pattern anyOf(String... patterns) {
        return Pattern.compile(String.join("|", patterns));
    }
}
