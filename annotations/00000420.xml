<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>87</BeginOffset><EndOffset>89</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç yanı denizle çevrili bir ülkenin bir liman şehrinde doğdum</Text><BeginOffset>25</BeginOffset><EndOffset>86</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk yedi yaşıma kadar boyumu geçen suya girmedim</Text><BeginOffset>90</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun nedeni</Text><BeginOffset>141</BeginOffset><EndOffset>153</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve kırk yedi yaşıma kadar boyumu geçen suya girmedim</Text><BeginOffset>87</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yaşımdayken eniştemin beni yüzme öğreneyim diye iskeleden atmasıydı</Text><BeginOffset>155</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yaşımdayken</Text><BeginOffset>160</BeginOffset><EndOffset>171</EndOffset></Span></Conn>
    <Arg1><Span><Text>eniştemin beni yüzme öğreneyim diye iskeleden atmasıydı</Text><BeginOffset>172</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı yaşımdayken</Text><BeginOffset>155</BeginOffset><EndOffset>171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>203</BeginOffset><EndOffset>207</EndOffset></Span></Conn>
    <Arg1><Span><Text>iskeleden atmasıydı</Text><BeginOffset>208</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beni yüzme öğreneyim</Text><BeginOffset>182</BeginOffset><EndOffset>202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bunun nedeni, altı yaşımdayken eniştemin beni yüzme öğreneyim diye iskeleden atmasıydı</Text><BeginOffset>141</BeginOffset><EndOffset>227</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yılların pedagojisi böyleydi işte</Text><BeginOffset>229</BeginOffset><EndOffset>264</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O yılların pedagojisi böyleydi işte</Text><BeginOffset>229</BeginOffset><EndOffset>264</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Atılan çocukların çoğu gerçekten yüzerdi, ben ise dibe indim</Text><BeginOffset>266</BeginOffset><EndOffset>326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>312</BeginOffset><EndOffset>315</EndOffset></Span></Conn>
    <Arg1><Span><Text>Atılan çocukların çoğu gerçekten yüzerdi</Text><BeginOffset>266</BeginOffset><EndOffset>306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>308</BeginOffset><EndOffset>311</EndOffset></Span><Span><Text>dibe indim</Text><BeginOffset>316</BeginOffset><EndOffset>326</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ben ise dibe indim</Text><BeginOffset>308</BeginOffset><EndOffset>326</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kumun üstündeki bir gazoz kapağını ve yukarıda, çok uzakta sallanan güneşi bugün bile bütün ayrıntılarıyla hatırlıyorum</Text><BeginOffset>328</BeginOffset><EndOffset>447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kumun üstündeki bir gazoz kapağını ve yukarıda, çok uzakta sallanan güneşi bugün bile bütün ayrıntılarıyla hatırlıyorum</Text><BeginOffset>328</BeginOffset><EndOffset>447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni saçımdan tutup çıkardıklarında herkes gülüyordu</Text><BeginOffset>449</BeginOffset><EndOffset>501</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutup</Text><BeginOffset>463</BeginOffset><EndOffset>468</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıkardıklarında</Text><BeginOffset>469</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni saçımdan tutup</Text><BeginOffset>449</BeginOffset><EndOffset>468</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çıkardıklarında</Text><BeginOffset>469</BeginOffset><EndOffset>484</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkes gülüyordu</Text><BeginOffset>485</BeginOffset><EndOffset>501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni saçımdan tutup çıkardıklarında</Text><BeginOffset>449</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Beni saçımdan tutup çıkardıklarında herkes gülüyordu</Text><BeginOffset>449</BeginOffset><EndOffset>501</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonraki kırk yılı bahane üretmekle geçirdim</Text><BeginOffset>503</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Sonraki kırk yılı bahane üretmekle geçirdim</Text><BeginOffset>503</BeginOffset><EndOffset>546</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu konuda hayli ustalaşmıştım</Text><BeginOffset>548</BeginOffset><EndOffset>577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>579</BeginOffset><EndOffset>585</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu konuda hayli ustalaşmıştım</Text><BeginOffset>548</BeginOffset><EndOffset>577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her yaz başında kulağımda bir iltihap çıkardı</Text><BeginOffset>586</BeginOffset><EndOffset>631</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mesela her yaz başında kulağımda bir iltihap çıkardı</Text><BeginOffset>579</BeginOffset><EndOffset>631</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarla tekne turuna gidildiğinde çantalara göz kulak olmaya ben talip olurdum</Text><BeginOffset>633</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gidildiğinde</Text><BeginOffset>659</BeginOffset><EndOffset>671</EndOffset></Span></Conn>
    <Arg1><Span><Text>çantalara göz kulak olmaya ben talip olurdum</Text><BeginOffset>672</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arkadaşlarla tekne turuna gidildiğinde</Text><BeginOffset>633</BeginOffset><EndOffset>671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu konuda hayli ustalaşmıştım. Mesela her yaz başında kulağımda bir iltihap çıkardı. Arkadaşlarla tekne turuna gidildiğinde çantalara göz kulak olmaya ben talip olurdum</Text><BeginOffset>548</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kocam bile gerçeği evliliğimizin dördüncü yılında öğrendi</Text><BeginOffset>718</BeginOffset><EndOffset>775</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kocam bile gerçeği evliliğimizin dördüncü yılında öğrendi</Text><BeginOffset>718</BeginOffset><EndOffset>775</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bankada iki yüz kişiyi yöneten, toplantılarda genel müdüre kafa tutan bir kadındım ve böyle bir kadının sudan korkması bana yakışıksız geliyordu</Text><BeginOffset>777</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>864</BeginOffset><EndOffset>866</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bankada iki yüz kişiyi yöneten, toplantılarda genel müdüre kafa tutan bir kadındım</Text><BeginOffset>777</BeginOffset><EndOffset>863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böyle bir kadının sudan korkması bana yakışıksız geliyordu</Text><BeginOffset>867</BeginOffset><EndOffset>925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>927</BeginOffset><EndOffset>931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir bankada iki yüz kişiyi yöneten, toplantılarda genel müdüre kafa tutan bir kadındım ve böyle bir kadının sudan korkması bana yakışıksız geliyordu</Text><BeginOffset>777</BeginOffset><EndOffset>925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sadece denizden korkmuyordum, aynı zamanda korktuğumun anlaşılmasından korkuyordum</Text><BeginOffset>932</BeginOffset><EndOffset>1014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>aynı zamanda</Text><BeginOffset>962</BeginOffset><EndOffset>974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yani sadece denizden korkmuyordum</Text><BeginOffset>927</BeginOffset><EndOffset>960</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korktuğumun anlaşılmasından korkuyordum</Text><BeginOffset>975</BeginOffset><EndOffset>1014</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani sadece denizden korkmuyordum, aynı zamanda korktuğumun anlaşılmasından korkuyordum</Text><BeginOffset>927</BeginOffset><EndOffset>1014</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkincisi daha yorucuydu</Text><BeginOffset>1016</BeginOffset><EndOffset>1039</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İkincisi daha yorucuydu</Text><BeginOffset>1016</BeginOffset><EndOffset>1039</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kararımı değiştiren büyük bir olay olmadı</Text><BeginOffset>1041</BeginOffset><EndOffset>1082</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="yalnızca">
    <Conn/>
    <Arg1><Span><Text>Kararımı değiştiren büyük bir olay olmadı</Text><BeginOffset>1041</BeginOffset><EndOffset>1082</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ağustos günü, kumsalda yine çantaları beklerken dokuz yaşındaki kızımın arkadaşlarına kulağının ağrıdığını söylediğini duydum</Text><BeginOffset>1084</BeginOffset><EndOffset>1213</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>1126</BeginOffset><EndOffset>1135</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yaşındaki kızımın arkadaşlarına kulağının ağrıdığını söylediğini duydum</Text><BeginOffset>1136</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir ağustos günü, kumsalda yine çantaları beklerken</Text><BeginOffset>1084</BeginOffset><EndOffset>1135</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1215</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>dokuz yaşındaki kızımın arkadaşlarına kulağının ağrıdığını söylediğini duydum</Text><BeginOffset>1136</BeginOffset><EndOffset>1213</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kulağında hiçbir şey yoktu</Text><BeginOffset>1220</BeginOffset><EndOffset>1246</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>dokuz yaşındaki kızımın arkadaşlarına kulağının ağrıdığını söylediğini duydum. Oysa kulağında hiçbir şey yoktu</Text><BeginOffset>1136</BeginOffset><EndOffset>1246</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim cümlemi, benim ses tonumla, hatta benim gibi başını yana eğerek söylemişti</Text><BeginOffset>1248</BeginOffset><EndOffset>1328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>eğerek</Text><BeginOffset>1311</BeginOffset><EndOffset>1317</EndOffset></Span></Conn>
    <Arg1><Span><Text>söylemişti</Text><BeginOffset>1318</BeginOffset><EndOffset>1328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim cümlemi, benim ses tonumla, hatta benim gibi başını yana eğerek</Text><BeginOffset>1248</BeginOffset><EndOffset>1317</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>o zaman</Text><BeginOffset>1374</BeginOffset><EndOffset>1381</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir ağustos günü, kumsalda yine çantaları beklerken dokuz yaşındaki kızımın arkadaşlarına kulağının ağrıdığını söylediğini duydum. Oysa kulağında hiçbir şey yoktu. Benim cümlemi, benim ses tonumla, hatta benim gibi başını yana eğerek söylemişti</Text><BeginOffset>1084</BeginOffset><EndOffset>1328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunun da göz rengi gibi çocuğa geçtiğini</Text><BeginOffset>1330</BeginOffset><EndOffset>1373</EndOffset></Span><Span><Text>anladım</Text><BeginOffset>1382</BeginOffset><EndOffset>1389</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Korkunun da göz rengi gibi çocuğa geçtiğini o zaman anladım</Text><BeginOffset>1330</BeginOffset><EndOffset>1389</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eylülde, kimseye haber vermeden, işyerime en uzak belediye havuzunun yetişkin kursuna yazıldım</Text><BeginOffset>1391</BeginOffset><EndOffset>1485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vermeden</Text><BeginOffset>1414</BeginOffset><EndOffset>1422</EndOffset></Span></Conn>
    <Arg1><Span><Text>işyerime en uzak belediye havuzunun yetişkin kursuna yazıldım</Text><BeginOffset>1424</BeginOffset><EndOffset>1485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eylülde, kimseye haber vermeden</Text><BeginOffset>1391</BeginOffset><EndOffset>1422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eylülde, kimseye haber vermeden, işyerime en uzak belediye havuzunun yetişkin kursuna yazıldım</Text><BeginOffset>1391</BeginOffset><EndOffset>1485</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi kişiydik</Text><BeginOffset>1487</BeginOffset><EndOffset>1500</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yedi kişiydik</Text><BeginOffset>1487</BeginOffset><EndOffset>1500</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aramızda emekli bir hâkim, iki ev hanımı, bir de otuz yıl gemilerde aşçılık yapmış bir amca vardı</Text><BeginOffset>1502</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aramızda emekli bir hâkim, iki ev hanımı, bir de otuz yıl gemilerde aşçılık yapmış bir amca vardı</Text><BeginOffset>1502</BeginOffset><EndOffset>1599</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hocamız Ece yirmi iki yaşındaydı</Text><BeginOffset>1601</BeginOffset><EndOffset>1633</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hocamız Ece yirmi iki yaşındaydı</Text><BeginOffset>1601</BeginOffset><EndOffset>1633</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk ders bizden yalnızca yüzümüzü suya sokup baloncuk çıkarmamızı istedi</Text><BeginOffset>1635</BeginOffset><EndOffset>1707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sokup</Text><BeginOffset>1674</BeginOffset><EndOffset>1679</EndOffset></Span></Conn>
    <Arg1><Span><Text>baloncuk çıkarmamızı istedi</Text><BeginOffset>1680</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk ders bizden yalnızca yüzümüzü suya sokup</Text><BeginOffset>1635</BeginOffset><EndOffset>1679</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk ders bizden yalnızca yüzümüzü suya sokup baloncuk çıkarmamızı istedi</Text><BeginOffset>1635</BeginOffset><EndOffset>1707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâkim bey bunu ikinci hafta başardı, bense beşinci hafta</Text><BeginOffset>1709</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>bense</Text><BeginOffset>1746</BeginOffset><EndOffset>1751</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hâkim bey bunu ikinci hafta başardı</Text><BeginOffset>1709</BeginOffset><EndOffset>1744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bense beşinci hafta</Text><BeginOffset>1746</BeginOffset><EndOffset>1765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>bense beşinci hafta</Text><BeginOffset>1746</BeginOffset><EndOffset>1765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su burnuma değer değmez o gazoz kapağı gözümün önüne geliyordu</Text><BeginOffset>1767</BeginOffset><EndOffset>1829</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>değer değmez</Text><BeginOffset>1778</BeginOffset><EndOffset>1790</EndOffset></Span></Conn>
    <Arg1><Span><Text>o gazoz kapağı gözümün önüne geliyordu</Text><BeginOffset>1791</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Su burnuma değer değmez</Text><BeginOffset>1767</BeginOffset><EndOffset>1790</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Su burnuma değer değmez o gazoz kapağı gözümün önüne geliyordu</Text><BeginOffset>1767</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her dersten sonra arabada oturup bir daha gelmeyeceğime yemin ediyordum</Text><BeginOffset>1831</BeginOffset><EndOffset>1902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>oturup</Text><BeginOffset>1857</BeginOffset><EndOffset>1863</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir daha gelmeyeceğime yemin ediyordum</Text><BeginOffset>1864</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her dersten sonra arabada oturup</Text><BeginOffset>1831</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>1904</BeginOffset><EndOffset>1911</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her dersten sonra arabada oturup bir daha gelmeyeceğime yemin ediyordum</Text><BeginOffset>1831</BeginOffset><EndOffset>1902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>salı akşamı olunca kendimi boneyle o fayansların üstünde buluyordum</Text><BeginOffset>1912</BeginOffset><EndOffset>1979</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>olunca</Text><BeginOffset>1924</BeginOffset><EndOffset>1930</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendimi boneyle o fayansların üstünde buluyordum</Text><BeginOffset>1931</BeginOffset><EndOffset>1979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gene de salı akşamı olunca</Text><BeginOffset>1904</BeginOffset><EndOffset>1930</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Gene de salı akşamı olunca kendimi boneyle o fayansların üstünde buluyordum</Text><BeginOffset>1904</BeginOffset><EndOffset>1979</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sanırım ötekileri yalnız bırakmaya utanıyordum</Text><BeginOffset>1981</BeginOffset><EndOffset>2027</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="zira">
    <Conn/>
    <Arg1><Span><Text>Sanırım ötekileri yalnız bırakmaya utanıyordum</Text><BeginOffset>1981</BeginOffset><EndOffset>2027</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkaklar arasında, cesurların hiç bilmediği bir dayanışma vardır</Text><BeginOffset>2029</BeginOffset><EndOffset>2094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Korkaklar arasında, cesurların hiç bilmediği bir dayanışma vardır</Text><BeginOffset>2029</BeginOffset><EndOffset>2094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ders çıkışı, ıslak saçlarımızla havuzun kantininde ıhlamur içerdik</Text><BeginOffset>2096</BeginOffset><EndOffset>2162</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ders çıkışı, ıslak saçlarımızla havuzun kantininde ıhlamur içerdik</Text><BeginOffset>2096</BeginOffset><EndOffset>2162</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkesin benimkine benzer bir hikâyesi vardı</Text><BeginOffset>2164</BeginOffset><EndOffset>2208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Herkesin benimkine benzer bir hikâyesi vardı</Text><BeginOffset>2164</BeginOffset><EndOffset>2208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aşçı amca, gençliğinde Biskay Körfezi'nde bir arkadaşının güverteden kayışını görmüştü. Ev hanımlarından biri, denize iki sokak mesafede, mayo giymesine izin verilmeyen bir evde büyümüştü</Text><BeginOffset>2210</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Aşçı amca, gençliğinde Biskay Körfezi'nde bir arkadaşının güverteden kayışını görmüştü</Text><BeginOffset>2210</BeginOffset><EndOffset>2296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ev hanımlarından biri, denize iki sokak mesafede, mayo giymesine izin verilmeyen bir evde büyümüştü</Text><BeginOffset>2298</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Aşçı amca, gençliğinde Biskay Körfezi'nde bir arkadaşının güverteden kayışını görmüştü. Ev hanımlarından biri, denize iki sokak mesafede, mayo giymesine izin verilmeyen bir evde büyümüştü</Text><BeginOffset>2210</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâkim bey kendi sebebini hiçbir zaman açıklamadı</Text><BeginOffset>2399</BeginOffset><EndOffset>2447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="onun yerine">
    <Conn/>
    <Arg1><Span><Text>Hâkim bey kendi sebebini hiçbir zaman açıklamadı</Text><BeginOffset>2399</BeginOffset><EndOffset>2447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dosyanın gizli olduğunu söylerdi</Text><BeginOffset>2449</BeginOffset><EndOffset>2481</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Dosyanın gizli olduğunu söylerdi</Text><BeginOffset>2449</BeginOffset><EndOffset>2481</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Asıl engel sırtüstü yatmaktı</Text><BeginOffset>2483</BeginOffset><EndOffset>2511</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Asıl engel sırtüstü yatmaktı</Text><BeginOffset>2483</BeginOffset><EndOffset>2511</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kolları, bacakları, nefesi öğrenmiştim, çünkü bunlar çalışarak yapılan şeylerdi ve ben çalışmayı bilirim. Suyun üstünde durmak için ise hiçbir şey yapmamak gerekiyordu</Text><BeginOffset>2513</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2553</BeginOffset><EndOffset>2558</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kolları, bacakları, nefesi öğrenmiştim</Text><BeginOffset>2513</BeginOffset><EndOffset>2551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunlar çalışarak yapılan şeylerdi ve ben çalışmayı bilirim</Text><BeginOffset>2559</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>çalışarak</Text><BeginOffset>2566</BeginOffset><EndOffset>2575</EndOffset></Span></Conn>
    <Arg1><Span><Text>yapılan şeylerdi</Text><BeginOffset>2576</BeginOffset><EndOffset>2592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalışarak</Text><BeginOffset>2566</BeginOffset><EndOffset>2575</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2593</BeginOffset><EndOffset>2595</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü bunlar çalışarak yapılan şeylerdi</Text><BeginOffset>2553</BeginOffset><EndOffset>2592</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben çalışmayı bilirim</Text><BeginOffset>2596</BeginOffset><EndOffset>2617</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2640</BeginOffset><EndOffset>2644</EndOffset></Span></Conn>
    <Arg1><Span><Text>ise hiçbir şey yapmamak gerekiyordu</Text><BeginOffset>2645</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyun üstünde durmak</Text><BeginOffset>2619</BeginOffset><EndOffset>2639</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2645</BeginOffset><EndOffset>2648</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü bunlar çalışarak yapılan şeylerdi ve ben çalışmayı bilirim</Text><BeginOffset>2553</BeginOffset><EndOffset>2617</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Suyun üstünde durmak için</Text><BeginOffset>2619</BeginOffset><EndOffset>2644</EndOffset></Span><Span><Text>hiçbir şey yapmamak gerekiyordu</Text><BeginOffset>2649</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Suyun üstünde durmak için ise hiçbir şey yapmamak gerekiyordu</Text><BeginOffset>2619</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gayret ettikçe batıyordum</Text><BeginOffset>2682</BeginOffset><EndOffset>2707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>ettikçe</Text><BeginOffset>2689</BeginOffset><EndOffset>2696</EndOffset></Span></Conn>
    <Arg1><Span><Text>batıyordum</Text><BeginOffset>2697</BeginOffset><EndOffset>2707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gayret ettikçe</Text><BeginOffset>2682</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Gayret ettikçe batıyordum</Text><BeginOffset>2682</BeginOffset><EndOffset>2707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ece bir akşam elini enseme koydu ve "Siz suyu da yönetmeye çalışıyorsunuz," dedi</Text><BeginOffset>2709</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2742</BeginOffset><EndOffset>2744</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ece bir akşam elini enseme koydu</Text><BeginOffset>2709</BeginOffset><EndOffset>2741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz suyu da yönetmeye çalışıyorsunuz," dedi</Text><BeginOffset>2746</BeginOffset><EndOffset>2789</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>ve "Siz suyu da yönetmeye çalışıyorsunuz," dedi</Text><BeginOffset>2742</BeginOffset><EndOffset>2789</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bırakın, o işini biliyor</Text><BeginOffset>2792</BeginOffset><EndOffset>2816</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Bırakın, o işini biliyor</Text><BeginOffset>2792</BeginOffset><EndOffset>2816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz söylemedikçe elimi çekmeyeceğim</Text><BeginOffset>2818</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>söylemedikçe</Text><BeginOffset>2822</BeginOffset><EndOffset>2834</EndOffset></Span></Conn>
    <Arg1><Span><Text>elimi çekmeyeceğim</Text><BeginOffset>2835</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz söylemedikçe</Text><BeginOffset>2818</BeginOffset><EndOffset>2834</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Siz söylemedikçe elimi çekmeyeceğim</Text><BeginOffset>2818</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu sözü bana kırk bir yıl önce birinin vermesi gerekirdi</Text><BeginOffset>2856</BeginOffset><EndOffset>2912</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bu sözü bana kırk bir yıl önce birinin vermesi gerekirdi</Text><BeginOffset>2856</BeginOffset><EndOffset>2912</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımı geriye bıraktım</Text><BeginOffset>2914</BeginOffset><EndOffset>2936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Başımı geriye bıraktım</Text><BeginOffset>2914</BeginOffset><EndOffset>2936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulaklarım suya gömülünce bütün sesler uzaklaştı</Text><BeginOffset>2938</BeginOffset><EndOffset>2986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason; Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gömülünce</Text><BeginOffset>2954</BeginOffset><EndOffset>2963</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün sesler uzaklaştı</Text><BeginOffset>2964</BeginOffset><EndOffset>2986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kulaklarım suya gömülünce</Text><BeginOffset>2938</BeginOffset><EndOffset>2963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kulaklarım suya gömülünce bütün sesler uzaklaştı</Text><BeginOffset>2938</BeginOffset><EndOffset>2986</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tavanda, daha önce hiç görmediğim, kirişe sıkışmış kırmızı bir top vardı</Text><BeginOffset>2988</BeginOffset><EndOffset>3060</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Tavanda, daha önce hiç görmediğim, kirişe sıkışmış kırmızı bir top vardı</Text><BeginOffset>2988</BeginOffset><EndOffset>3060</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona ne kadar baktığımı bilmiyorum</Text><BeginOffset>3062</BeginOffset><EndOffset>3095</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Neden sonra</Text><BeginOffset>3097</BeginOffset><EndOffset>3108</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ona ne kadar baktığımı bilmiyorum</Text><BeginOffset>3062</BeginOffset><EndOffset>3095</EndOffset></Span></Arg1>
    <Arg2><Span><Text>elini çekmesini kendim istedim</Text><BeginOffset>3110</BeginOffset><EndOffset>3140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Neden sonra, elini çekmesini kendim istedim</Text><BeginOffset>3097</BeginOffset><EndOffset>3140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İyi bir yüzücü olduğumu söyleyemem</Text><BeginOffset>3142</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İyi bir yüzücü olduğumu söyleyemem</Text><BeginOffset>3142</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımı kaplumbağa gibi dışarıda tutuyor, yirmi beş metrede bir mola veriyorum</Text><BeginOffset>3178</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Başımı kaplumbağa gibi dışarıda tutuyor</Text><BeginOffset>3178</BeginOffset><EndOffset>3217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yirmi beş metrede bir mola veriyorum</Text><BeginOffset>3219</BeginOffset><EndOffset>3255</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>3257</BeginOffset><EndOffset>3267</EndOffset></Span></Conn>
    <Arg1><Span><Text>İyi bir yüzücü olduğumu söyleyemem. Başımı kaplumbağa gibi dışarıda tutuyor, yirmi beş metrede bir mola veriyorum</Text><BeginOffset>3142</BeginOffset><EndOffset>3255</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık hiçbir yaz kulağım iltihaplanmıyor</Text><BeginOffset>3268</BeginOffset><EndOffset>3308</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Öte yandan artık hiçbir yaz kulağım iltihaplanmıyor</Text><BeginOffset>3257</BeginOffset><EndOffset>3308</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kursun bittiği haziranda kızımı karşıma aldım ve ona iskeleyi, eniştemi, bütün o yalanları anlattım</Text><BeginOffset>3310</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3356</BeginOffset><EndOffset>3358</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kursun bittiği haziranda kızımı karşıma aldım</Text><BeginOffset>3310</BeginOffset><EndOffset>3355</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ona iskeleyi, eniştemi, bütün o yalanları anlattım</Text><BeginOffset>3359</BeginOffset><EndOffset>3409</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kursun bittiği haziranda kızımı karşıma aldım ve ona iskeleyi, eniştemi, bütün o yalanları anlattım</Text><BeginOffset>3310</BeginOffset><EndOffset>3409</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hayal kırıklığına uğrayacağını sanıyordum</Text><BeginOffset>3411</BeginOffset><EndOffset>3452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Tersine</Text><BeginOffset>3454</BeginOffset><EndOffset>3461</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hayal kırıklığına uğrayacağını sanıyordum</Text><BeginOffset>3411</BeginOffset><EndOffset>3452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözleri parladı</Text><BeginOffset>3463</BeginOffset><EndOffset>3478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tersine, gözleri parladı</Text><BeginOffset>3454</BeginOffset><EndOffset>3478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesinin de bir şeyden korkabildiğini öğrenmek, ona bütün nasihatlerimden daha iyi gelmişti</Text><BeginOffset>3480</BeginOffset><EndOffset>3572</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Annesinin de bir şeyden korkabildiğini öğrenmek, ona bütün nasihatlerimden daha iyi gelmişti</Text><BeginOffset>3480</BeginOffset><EndOffset>3572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yaz suya el ele, günde bir karış ilerleyerek girdik</Text><BeginOffset>3574</BeginOffset><EndOffset>3627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ilerleyerek</Text><BeginOffset>3609</BeginOffset><EndOffset>3620</EndOffset></Span></Conn>
    <Arg1><Span><Text>girdik</Text><BeginOffset>3621</BeginOffset><EndOffset>3627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O yaz suya el ele, günde bir karış ilerleyerek</Text><BeginOffset>3574</BeginOffset><EndOffset>3620</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O yaz suya el ele, günde bir karış ilerleyerek girdik</Text><BeginOffset>3574</BeginOffset><EndOffset>3627</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dubaya varmamız ağustosun sonunu buldu</Text><BeginOffset>3629</BeginOffset><EndOffset>3667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Dubaya varmamız ağustosun sonunu buldu</Text><BeginOffset>3629</BeginOffset><EndOffset>3667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstüne tırmanıp kıyıya baktığımızda çantalarımız kumun ortasında, başlarında kimse olmadan duruyordu</Text><BeginOffset>3669</BeginOffset><EndOffset>3769</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>tırmanıp</Text><BeginOffset>3676</BeginOffset><EndOffset>3684</EndOffset></Span></Conn>
    <Arg1><Span><Text>kıyıya baktığımızda</Text><BeginOffset>3685</BeginOffset><EndOffset>3704</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstüne tırmanıp</Text><BeginOffset>3669</BeginOffset><EndOffset>3684</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>baktığımızda</Text><BeginOffset>3692</BeginOffset><EndOffset>3704</EndOffset></Span></Conn>
    <Arg1><Span><Text>çantalarımız kumun ortasında, başlarında kimse olmadan duruyordu</Text><BeginOffset>3705</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üstüne tırmanıp kıyıya baktığımızda</Text><BeginOffset>3669</BeginOffset><EndOffset>3704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>olmadan</Text><BeginOffset>3752</BeginOffset><EndOffset>3759</EndOffset></Span></Conn>
    <Arg1><Span><Text>duruyordu</Text><BeginOffset>3760</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumun ortasında, başlarında kimse olmadan</Text><BeginOffset>3718</BeginOffset><EndOffset>3759</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>çantalarımız kumun ortasında, başlarında kimse olmadan duruyordu</Text><BeginOffset>3705</BeginOffset><EndOffset>3769</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalan da olmadı</Text><BeginOffset>3771</BeginOffset><EndOffset>3786</EndOffset></Span></Arg2>
  </Relation>
</Document>
