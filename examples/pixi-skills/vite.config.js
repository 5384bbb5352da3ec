// Only because this example links to the checkout. An installed package needs no configuration.
export default { server: { fs: { allow: ["../.."] } } };
