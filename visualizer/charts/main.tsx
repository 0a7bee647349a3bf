import { createRoot } from 'react-dom/client';
import { App } from './app.js';
import './styles/page.css';
import './styles/chart.css';
import './styles/play.css';

createRoot(document.getElementById('root') as HTMLElement).render(<App />);
