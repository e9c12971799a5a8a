<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>{{name}}</title>
    <meta name="description" content="{{description}}" />
    <meta name="theme-color" content="{{color}}" />
    <meta property="og:title" content="{{name}}" />
    <meta property="og:image" content="/social.jpg" />
    <link rel="icon" href="/icon.webp" />
    <style>
      body {
        margin: 0;
        background: {{color}};
      }
      main {
        height: 100dvh;
      }
    </style>
  </head>
  <body>
    <main></main>
    <script type="module" src="/src/main.ts"></script>
  </body>
</html>
