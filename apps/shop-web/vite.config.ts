import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  server: { proxy: { '/trpc': `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
});
