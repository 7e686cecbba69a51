package io.github.manarete.internal.drools.rulebase;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds the classes of one source to the {@link AllowList}, reading their bytes and loading none of them. */
final class ClassInspector {
    private final Map<String, ClassNode> own;
    private final Set<String> seen = new HashSet<>();
    private final List<Forbidden> found = new ArrayList<>();

    private ClassInspector(List<ClassNode> classes) {
        own = classes.stream().collect(Collectors.toMap(type -> type.name, type -> type));
    }

    /** All that the classes use and may not. */
    static List<Forbidden> inspect(Map<String, byte[]> classes) {
        List<ClassNode> read =
                classes.values().stream().map(ClassInspector::read).toList();
        ClassInspector inspector = new ClassInspector(read);
        read.forEach(inspector::declaration);
        return inspector.found;
    }

    private static ClassNode read(byte[] bytes) {
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        return type;
    }

    private void declaration(ClassNode type) {
        Stream.concat(Stream.of(type.superName), type.interfaces.stream()).forEach(this::supertype);
        for (MethodNode method : type.methods) {
            // The JVM would call a finalizer on a thread of its own.
            if ((method.access & Opcodes.ACC_NATIVE) != 0 || method.name.equals("finalize")) {
                found.add(new Forbidden("java/lang/Object", method.name.equals("finalize") ? "finalize" : "native"));
            }
            method.instructions.forEach(this::instruction);
        }
    }

    private void supertype(String type) {
        if (!own.containsKey(type) && !AllowList.whole(type)) {
            found.add(new Forbidden(type, ""));
        }
    }

    /** A cast or an array of a type runs none of its code, and an object is made only by calling a constructor. */
    private void instruction(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            member(call.owner, call.name, call.desc);
        } else if (instruction instanceof FieldInsnNode field) {
            member(field.owner, field.name, field.desc);
        } else if (instruction instanceof LdcInsnNode load) {
            constant(load.cst);
        } else if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            if (!AllowList.bootstrap(dynamic.bsm.getOwner())) {
                found.add(new Forbidden(dynamic.bsm.getOwner(), dynamic.bsm.getName()));
            }
            // For a lambda, this is the interface that it implements.
            classOf(Type.getReturnType(dynamic.desc)).ifPresent(this::supertype);
            Stream.of(dynamic.bsmArgs).forEach(this::constant);
        }
    }

    private void constant(Object value) {
        if (value instanceof Handle handle) {
            member(handle.getOwner(), handle.getName(), handle.getDesc());
        } else if (value instanceof ConstantDynamic dynamic) {
            found.add(new Forbidden(dynamic.getBootstrapMethod().getOwner(), ""));
        } else if (value instanceof Type literal) {
            classOf(literal)
                    .filter(type -> !own.containsKey(type) && !AllowList.type(type))
                    .ifPresent(type -> found.add(new Forbidden(type, "")));
        }
    }

    private static Optional<String> classOf(Type type) {
        Type element = type.getSort() == Type.ARRAY ? type.getElementType() : type;
        return element.getSort() == Type.OBJECT ? Optional.of(element.getInternalName()) : Optional.empty();
    }

    private void member(String owner, String name, String descriptor) {
        if (!seen.add(owner + "." + name + descriptor)) {
            return;
        }
        ClassNode type = own.get(owner);
        if (type == null) {
            if (!AllowList.member(owner.startsWith("[") ? "java/lang/Object" : owner, name, descriptor)) {
                found.add(new Forbidden(owner, name));
            }
        } else if (AllowList.withheld(name) && !implementsItself(type, name, descriptor)) {
            // Its supertypes are allowed whole, so only a withheld member can be inherited in their place.
            found.add(new Forbidden(type.superName, name));
        }
    }

    private static boolean implementsItself(ClassNode type, String name, String descriptor) {
        return (type.access & Opcodes.ACC_INTERFACE) == 0
                && type.methods.stream()
                        .anyMatch(method -> method.name.equals(name)
                                && method.desc.equals(descriptor)
                                && (method.access & Opcodes.ACC_ABSTRACT) == 0);
    }
}
