<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>ıslatılarak</Text><BeginOffset>74</BeginOffset><EndOffset>85</EndOffset></Span></Conn>
    <Arg1><Span><Text>geçirdim</Text><BeginOffset>86</BeginOffset><EndOffset>94</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son on iki yılımı ahtapotlar tarafından ıslatılarak</Text><BeginOffset>34</BeginOffset><EndOffset>85</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Son on iki yılımı ahtapotlar tarafından ıslatılarak geçirdim</Text><BeginOffset>34</BeginOffset><EndOffset>94</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir sinirbilimciyim ve hayvanların nasıl karar verdiğini inceliyorum</Text><BeginOffset>96</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>120</BeginOffset><EndOffset>122</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir sinirbilimciyim</Text><BeginOffset>96</BeginOffset><EndOffset>119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hayvanların nasıl karar verdiğini inceliyorum</Text><BeginOffset>123</BeginOffset><EndOffset>168</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir sinirbilimciyim ve hayvanların nasıl karar verdiğini inceliyorum</Text><BeginOffset>96</BeginOffset><EndOffset>168</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslektaşlarımın çoğu farelerle çalışıyor</Text><BeginOffset>170</BeginOffset><EndOffset>211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>217</BeginOffset><EndOffset>220</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meslektaşlarımın çoğu farelerle çalışıyor</Text><BeginOffset>170</BeginOffset><EndOffset>211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>213</BeginOffset><EndOffset>216</EndOffset></Span><Span><Text>her gece tankından kaçmaya çalışan bir şeyle çalışıyorum</Text><BeginOffset>221</BeginOffset><EndOffset>277</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben ise her gece tankından kaçmaya çalışan bir şeyle çalışıyorum</Text><BeginOffset>213</BeginOffset><EndOffset>277</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, Fındık</Text><BeginOffset>279</BeginOffset><EndOffset>289</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu, Fındık</Text><BeginOffset>279</BeginOffset><EndOffset>289</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendisi yaklaşık iki kilo ağırlığında ve benden hiç hoşlanmıyor</Text><BeginOffset>291</BeginOffset><EndOffset>354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>329</BeginOffset><EndOffset>331</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendisi yaklaşık iki kilo ağırlığında</Text><BeginOffset>291</BeginOffset><EndOffset>328</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benden hiç hoşlanmıyor</Text><BeginOffset>332</BeginOffset><EndOffset>354</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kendisi yaklaşık iki kilo ağırlığında ve benden hiç hoşlanmıyor</Text><BeginOffset>291</BeginOffset><EndOffset>354</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, siz bir fincanı almak için uzandığınızda, emir yukarıdan gelir</Text><BeginOffset>369</BeginOffset><EndOffset>438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>398</BeginOffset><EndOffset>402</EndOffset></Span></Conn>
    <Arg1><Span><Text>uzandığınızda</Text><BeginOffset>403</BeginOffset><EndOffset>416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fincanı almak</Text><BeginOffset>380</BeginOffset><EndOffset>397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uzandığınızda</Text><BeginOffset>403</BeginOffset><EndOffset>416</EndOffset></Span></Conn>
    <Arg1><Span><Text>emir yukarıdan gelir</Text><BeginOffset>418</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi, siz bir fincanı almak için uzandığınızda</Text><BeginOffset>369</BeginOffset><EndOffset>416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi, siz bir fincanı almak için uzandığınızda, emir yukarıdan gelir</Text><BeginOffset>369</BeginOffset><EndOffset>438</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyniniz mesafeyi hesaplar, bir plan yapar ve onu kaslarınıza gönderir</Text><BeginOffset>440</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Beyniniz mesafeyi hesaplar</Text><BeginOffset>440</BeginOffset><EndOffset>466</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir plan yapar</Text><BeginOffset>468</BeginOffset><EndOffset>482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>483</BeginOffset><EndOffset>485</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir plan yapar</Text><BeginOffset>468</BeginOffset><EndOffset>482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onu kaslarınıza gönderir</Text><BeginOffset>486</BeginOffset><EndOffset>510</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Beyniniz mesafeyi hesaplar, bir plan yapar ve onu kaslarınıza gönderir</Text><BeginOffset>440</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu iyi çalışır, çünkü kolunuzda sadece birkaç eklem vardır</Text><BeginOffset>512</BeginOffset><EndOffset>570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>528</BeginOffset><EndOffset>533</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu iyi çalışır</Text><BeginOffset>512</BeginOffset><EndOffset>526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kolunuzda sadece birkaç eklem vardır</Text><BeginOffset>534</BeginOffset><EndOffset>570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>572</BeginOffset><EndOffset>575</EndOffset></Span></Conn>
    <Arg1><Span><Text>çünkü kolunuzda sadece birkaç eklem vardır</Text><BeginOffset>528</BeginOffset><EndOffset>570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir ahtapotun hiç kemiği yoktur</Text><BeginOffset>576</BeginOffset><EndOffset>607</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama bir ahtapotun hiç kemiği yoktur</Text><BeginOffset>572</BeginOffset><EndOffset>607</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her kol herhangi bir noktadan bükülebilir, uzayabilir veya kendi etrafında dönebilir</Text><BeginOffset>609</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>663</BeginOffset><EndOffset>667</EndOffset></Span></Conn>
    <Arg1><Span><Text>Her kol herhangi bir noktadan bükülebilir, uzayabilir</Text><BeginOffset>609</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendi etrafında dönebilir</Text><BeginOffset>668</BeginOffset><EndOffset>693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her kol herhangi bir noktadan bükülebilir, uzayabilir veya kendi etrafında dönebilir</Text><BeginOffset>609</BeginOffset><EndOffset>693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bütün bunları tek bir merkezden yönetmeye çalışsaydınız, devasa bir bilgisayara ihtiyacınız olurdu</Text><BeginOffset>695</BeginOffset><EndOffset>798</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çalışsaydınız</Text><BeginOffset>742</BeginOffset><EndOffset>755</EndOffset></Span></Conn>
    <Arg1><Span><Text>devasa bir bilgisayara ihtiyacınız olurdu</Text><BeginOffset>757</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer bütün bunları tek bir merkezden yönetmeye çalışsaydınız</Text><BeginOffset>695</BeginOffset><EndOffset>755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Eğer bütün bunları tek bir merkezden yönetmeye çalışsaydınız, devasa bir bilgisayara ihtiyacınız olurdu</Text><BeginOffset>695</BeginOffset><EndOffset>798</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hayvan bunu nasıl yapıyor</Text><BeginOffset>800</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>nasıl</Text><BeginOffset>817</BeginOffset><EndOffset>822</EndOffset></Span></Conn>
    <Arg1><Span><Text>İşi kollarına devrediyor</Text><BeginOffset>832</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki hayvan bunu nasıl yapıyor</Text><BeginOffset>800</BeginOffset><EndOffset>830</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşi kollarına devrediyor</Text><BeginOffset>832</BeginOffset><EndOffset>856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sinir hücrelerinin yarısından fazlası kafasında değil, kollarında bulunmaktadır</Text><BeginOffset>858</BeginOffset><EndOffset>937</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>939</BeginOffset><EndOffset>943</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sinir hücrelerinin yarısından fazlası kafasında değil, kollarında bulunmaktadır</Text><BeginOffset>858</BeginOffset><EndOffset>937</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her kolun, bir anlamda, kendi küçük aklı vardır</Text><BeginOffset>944</BeginOffset><EndOffset>991</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yani her kolun, bir anlamda, kendi küçük aklı vardır</Text><BeginOffset>939</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun ne kadar garip olduğunu anlamanızı istiyorum</Text><BeginOffset>993</BeginOffset><EndOffset>1043</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun ne kadar garip olduğunu anlamanızı istiyorum</Text><BeginOffset>993</BeginOffset><EndOffset>1043</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekrandaki bu ağaç, hayvanlar aleminin çok basitleştirilmiş bir soy ağacıdır</Text><BeginOffset>1045</BeginOffset><EndOffset>1120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ekrandaki bu ağaç, hayvanlar aleminin çok basitleştirilmiş bir soy ağacıdır</Text><BeginOffset>1045</BeginOffset><EndOffset>1120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ taraftaki küçük dalda biz varız, şempanzeler ve yunuslar ve kargalarla birlikte</Text><BeginOffset>1122</BeginOffset><EndOffset>1205</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Sağ taraftaki küçük dalda biz varız, şempanzeler ve yunuslar ve kargalarla birlikte</Text><BeginOffset>1122</BeginOffset><EndOffset>1205</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ahtapot ta öbür uçta, salyangozların ve midyelerin hemen yanında oturuyor</Text><BeginOffset>1207</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ahtapot ta öbür uçta, salyangozların ve midyelerin hemen yanında oturuyor</Text><BeginOffset>1207</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Son ortak atamız yarım milyar yıldan daha uzun bir süre önce yaşamış olan yassı, kör bir solucandı</Text><BeginOffset>1282</BeginOffset><EndOffset>1380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Son ortak atamız yarım milyar yıldan daha uzun bir süre önce yaşamış olan yassı, kör bir solucandı</Text><BeginOffset>1282</BeginOffset><EndOffset>1380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun düşünecek pek fazla şeyi yoktu</Text><BeginOffset>1382</BeginOffset><EndOffset>1417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>anlamına gelir</Text><BeginOffset>1522</BeginOffset><EndOffset>1536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Son ortak atamız yarım milyar yıldan daha uzun bir süre önce yaşamış olan yassı, kör bir solucandı. Onun düşünecek pek fazla şeyi yoktu</Text><BeginOffset>1282</BeginOffset><EndOffset>1417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, karmaşık bir sinir sisteminin bu gezegende birbirinden bağımsız olarak en az iki kez icat edildiği anlamına gelir</Text><BeginOffset>1419</BeginOffset><EndOffset>1536</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1538</BeginOffset><EndOffset>1540</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, karmaşık bir sinir sisteminin bu gezegende birbirinden bağımsız olarak en az iki kez icat edildiği anlamına gelir</Text><BeginOffset>1419</BeginOffset><EndOffset>1536</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikinci tasarım bizimkine neredeyse hiç benzememektedir</Text><BeginOffset>1541</BeginOffset><EndOffset>1595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Ve ikinci tasarım bizimkine neredeyse hiç benzememektedir</Text><BeginOffset>1538</BeginOffset><EndOffset>1595</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyni bir simit şeklindedir; yemek borusu tam ortasındaki delikten geçer</Text><BeginOffset>1597</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Beyni bir simit şeklindedir</Text><BeginOffset>1597</BeginOffset><EndOffset>1624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yemek borusu tam ortasındaki delikten geçer</Text><BeginOffset>1626</BeginOffset><EndOffset>1669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Beyni bir simit şeklindedir; yemek borusu tam ortasındaki delikten geçer</Text><BeginOffset>1597</BeginOffset><EndOffset>1669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç kalbi, mavi kanı ve saniyenin beşte birinde renk değiştirebilen bir derisi vardır</Text><BeginOffset>1671</BeginOffset><EndOffset>1755</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Üç kalbi, mavi kanı ve saniyenin beşte birinde renk değiştirebilen bir derisi vardır</Text><BeginOffset>1671</BeginOffset><EndOffset>1755</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir bilim kurgu yazarının böyle bir yaratığı editörüne kabul ettirebileceğini sanmıyorum</Text><BeginOffset>1757</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir bilim kurgu yazarının böyle bir yaratığı editörüne kabul ettirebileceğini sanmıyorum</Text><BeginOffset>1757</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ders kitaplarımızdaki hemen her kural, omurgası olan bir avuç hayvan üzerinde yapılan deneylerden gelmektedir</Text><BeginOffset>1847</BeginOffset><EndOffset>1956</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>İşte bu yüzden</Text><BeginOffset>1958</BeginOffset><EndOffset>1972</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ders kitaplarımızdaki hemen her kural, omurgası olan bir avuç hayvan üzerinde yapılan deneylerden gelmektedir</Text><BeginOffset>1847</BeginOffset><EndOffset>1956</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim alanımdaki insanlar ahtapotları biraz sinir bozucu buluyorlar</Text><BeginOffset>1973</BeginOffset><EndOffset>2040</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İşte bu yüzden benim alanımdaki insanlar ahtapotları biraz sinir bozucu buluyorlar</Text><BeginOffset>1958</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim merak ettiğim soru, bir kolun gözlerden hiçbir yardım almadan ne kadar ileri gidebileceğiydi</Text><BeginOffset>2042</BeginOffset><EndOffset>2140</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>almadan</Text><BeginOffset>2102</BeginOffset><EndOffset>2109</EndOffset></Span></Conn>
    <Arg1><Span><Text>ne kadar ileri gidebileceğiydi</Text><BeginOffset>2110</BeginOffset><EndOffset>2140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözlerden hiçbir yardım almadan</Text><BeginOffset>2078</BeginOffset><EndOffset>2109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Benim merak ettiğim soru, bir kolun gözlerden hiçbir yardım almadan ne kadar ileri gidebileceğiydi</Text><BeginOffset>2042</BeginOffset><EndOffset>2140</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu test etmek için bu videoda gördüğünüz kutuyu yaptık</Text><BeginOffset>2142</BeginOffset><EndOffset>2198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2158</BeginOffset><EndOffset>2162</EndOffset></Span></Conn>
    <Arg1><Span><Text>bu videoda gördüğünüz kutuyu yaptık</Text><BeginOffset>2163</BeginOffset><EndOffset>2198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu test etmek</Text><BeginOffset>2142</BeginOffset><EndOffset>2157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bu videoda gördüğünüz kutuyu yaptık</Text><BeginOffset>2163</BeginOffset><EndOffset>2198</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde borular ve çıkmaz sokaklar ve sahte kapılar ve en sonda bir parça karides var</Text><BeginOffset>2200</BeginOffset><EndOffset>2284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçinde borular ve çıkmaz sokaklar ve sahte kapılar ve en sonda bir parça karides var</Text><BeginOffset>2200</BeginOffset><EndOffset>2284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutu siyah olduğu için Fındık içeriyi göremiyor</Text><BeginOffset>2286</BeginOffset><EndOffset>2333</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2304</BeginOffset><EndOffset>2308</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fındık içeriyi göremiyor</Text><BeginOffset>2309</BeginOffset><EndOffset>2333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kutu siyah olduğu</Text><BeginOffset>2286</BeginOffset><EndOffset>2303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Fındık içeriyi göremiyor</Text><BeginOffset>2309</BeginOffset><EndOffset>2333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sadece bir kolunu delikten sokabiliyor</Text><BeginOffset>2335</BeginOffset><EndOffset>2373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sadece bir kolunu delikten sokabiliyor</Text><BeginOffset>2335</BeginOffset><EndOffset>2373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şimdi gözlerini izleyin</Text><BeginOffset>2375</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Şimdi gözlerini izleyin</Text><BeginOffset>2375</BeginOffset><EndOffset>2398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kol labirenti çözerken o tamamen başka bir yöne, kapıdaki öğrencime bakıyor</Text><BeginOffset>2400</BeginOffset><EndOffset>2475</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>çözerken</Text><BeginOffset>2414</BeginOffset><EndOffset>2422</EndOffset></Span></Conn>
    <Arg1><Span><Text>o tamamen başka bir yöne, kapıdaki öğrencime bakıyor</Text><BeginOffset>2423</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kol labirenti çözerken</Text><BeginOffset>2400</BeginOffset><EndOffset>2422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2477</BeginOffset><EndOffset>2479</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kol labirenti çözerken o tamamen başka bir yöne, kapıdaki öğrencime bakıyor</Text><BeginOffset>2400</BeginOffset><EndOffset>2475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dokuz saniye içinde karides gitmiş oluyor</Text><BeginOffset>2480</BeginOffset><EndOffset>2521</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve dokuz saniye içinde karides gitmiş oluyor</Text><BeginOffset>2477</BeginOffset><EndOffset>2521</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ilk gördüğüm zaman kaydı yirmi kez geri sardım</Text><BeginOffset>2523</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2541</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaydı yirmi kez geri sardım</Text><BeginOffset>2547</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu ilk gördüğüm</Text><BeginOffset>2523</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu ilk gördüğüm zaman kaydı yirmi kez geri sardım</Text><BeginOffset>2523</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sır, vantuzlarda yatmaktadır</Text><BeginOffset>2576</BeginOffset><EndOffset>2604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sır, vantuzlarda yatmaktadır</Text><BeginOffset>2576</BeginOffset><EndOffset>2604</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir vantuz nesneleri tutmakla kalmaz, onların tadına da bakar</Text><BeginOffset>2606</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="ALTLEX">
    <Conn><Span><Text>tutmakla kalmaz</Text><BeginOffset>2627</BeginOffset><EndOffset>2642</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir vantuz nesneleri</Text><BeginOffset>2606</BeginOffset><EndOffset>2626</EndOffset></Span></Arg1>
    <Arg2><Span><Text>onların tadına da bakar</Text><BeginOffset>2644</BeginOffset><EndOffset>2667</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bir vantuz nesneleri tutmakla kalmaz, onların tadına da bakar</Text><BeginOffset>2606</BeginOffset><EndOffset>2667</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlginç bir şey bulunca komşusunu uyarır, komşusu da bir sonrakini uyarır</Text><BeginOffset>2669</BeginOffset><EndOffset>2741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bulunca</Text><BeginOffset>2684</BeginOffset><EndOffset>2691</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşusunu uyarır</Text><BeginOffset>2692</BeginOffset><EndOffset>2708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlginç bir şey bulunca</Text><BeginOffset>2669</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2718</BeginOffset><EndOffset>2720</EndOffset></Span></Conn>
    <Arg1><Span><Text>komşusunu uyarır</Text><BeginOffset>2692</BeginOffset><EndOffset>2708</EndOffset></Span></Arg1>
    <Arg2><Span><Text>komşusu</Text><BeginOffset>2710</BeginOffset><EndOffset>2717</EndOffset></Span><Span><Text>bir sonrakini uyarır</Text><BeginOffset>2721</BeginOffset><EndOffset>2741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>2743</BeginOffset><EndOffset>2750</EndOffset></Span></Conn>
    <Arg1><Span><Text>İlginç bir şey bulunca komşusunu uyarır, komşusu da bir sonrakini uyarır</Text><BeginOffset>2669</BeginOffset><EndOffset>2741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün kol bir dalga halinde yiyeceğe doğru döner</Text><BeginOffset>2751</BeginOffset><EndOffset>2799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Böylece bütün kol bir dalga halinde yiyeceğe doğru döner</Text><BeginOffset>2743</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyin bu konuşmanın çok azını duyar</Text><BeginOffset>2801</BeginOffset><EndOffset>2836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Beyin bu konuşmanın çok azını duyar</Text><BeginOffset>2801</BeginOffset><EndOffset>2836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, "Açım" diyen ve ayrıntıları çalışanlarına bırakan bir patron gibidir</Text><BeginOffset>2838</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2854</BeginOffset><EndOffset>2856</EndOffset></Span></Conn>
    <Arg1><Span><Text>O, "Açım" diyen</Text><BeginOffset>2838</BeginOffset><EndOffset>2853</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayrıntıları çalışanlarına bırakan bir patron gibidir</Text><BeginOffset>2857</BeginOffset><EndOffset>2909</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O, "Açım" diyen ve ayrıntıları çalışanlarına bırakan bir patron gibidir</Text><BeginOffset>2838</BeginOffset><EndOffset>2909</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz böyle bir patron isterdik</Text><BeginOffset>2911</BeginOffset><EndOffset>2944</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepimiz böyle bir patron isterdik</Text><BeginOffset>2911</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün bunların sizin gibi meşgul insanların neden umurunda olması gerektiğini sorabilirsiniz</Text><BeginOffset>2946</BeginOffset><EndOffset>3038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bütün bunların sizin gibi meşgul insanların neden umurunda olması gerektiğini sorabilirsiniz</Text><BeginOffset>2946</BeginOffset><EndOffset>3038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç yıl önce bir grup mühendis laboratuvarıma gelip benden yardım istedi</Text><BeginOffset>3040</BeginOffset><EndOffset>3111</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gelip</Text><BeginOffset>3085</BeginOffset><EndOffset>3090</EndOffset></Span></Conn>
    <Arg1><Span><Text>benden yardım istedi</Text><BeginOffset>3091</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>laboratuvarıma gelip</Text><BeginOffset>3070</BeginOffset><EndOffset>3090</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Üç yıl önce bir grup mühendis laboratuvarıma gelip benden yardım istedi</Text><BeginOffset>3040</BeginOffset><EndOffset>3111</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çökmüş binaların içine girebilecek yumuşak bir robot yapıyorlardı, fakat robot sürekli sıkışıyordu</Text><BeginOffset>3113</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>3180</BeginOffset><EndOffset>3185</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çökmüş binaların içine girebilecek yumuşak bir robot yapıyorlardı</Text><BeginOffset>3113</BeginOffset><EndOffset>3178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>robot sürekli sıkışıyordu</Text><BeginOffset>3186</BeginOffset><EndOffset>3211</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="ALTLEX">
    <Conn><Span><Text>Bunun sebebi</Text><BeginOffset>3213</BeginOffset><EndOffset>3225</EndOffset></Span></Conn>
    <Arg1><Span><Text>fakat robot sürekli sıkışıyordu</Text><BeginOffset>3180</BeginOffset><EndOffset>3211</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her hareket için dışarıdaki bilgisayardan izin beklemesiydi</Text><BeginOffset>3227</BeginOffset><EndOffset>3286</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bunun sebebi, her hareket için dışarıdaki bilgisayardan izin beklemesiydi</Text><BeginOffset>3213</BeginOffset><EndOffset>3286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlara daha hızlı bir bilgisayar önermedik</Text><BeginOffset>3288</BeginOffset><EndOffset>3330</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>3332</BeginOffset><EndOffset>3344</EndOffset></Span></Conn>
    <Arg1><Span><Text>Onlara daha hızlı bir bilgisayar önermedik</Text><BeginOffset>3288</BeginOffset><EndOffset>3330</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her parçaya ucuz bir algılayıcı ve üç basit kural verdik</Text><BeginOffset>3346</BeginOffset><EndOffset>3402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Sonuç olarak</Text><BeginOffset>3404</BeginOffset><EndOffset>3416</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine, her parçaya ucuz bir algılayıcı ve üç basit kural verdik</Text><BeginOffset>3332</BeginOffset><EndOffset>3402</EndOffset></Span></Arg1>
    <Arg2><Span><Text>robot aynı enkazı dört kat daha hızlı geçti</Text><BeginOffset>3418</BeginOffset><EndOffset>3461</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Bunun yerine, her parçaya ucuz bir algılayıcı ve üç basit kural verdik. Sonuç olarak, robot aynı enkazı dört kat daha hızlı geçti</Text><BeginOffset>3332</BeginOffset><EndOffset>3461</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu daha aptal yaparak daha akıllı yapmıştık</Text><BeginOffset>3463</BeginOffset><EndOffset>3507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>yaparak</Text><BeginOffset>3478</BeginOffset><EndOffset>3485</EndOffset></Span></Conn>
    <Arg1><Span><Text>daha akıllı yapmıştık</Text><BeginOffset>3486</BeginOffset><EndOffset>3507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onu daha aptal yaparak</Text><BeginOffset>3463</BeginOffset><EndOffset>3485</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onu daha aptal yaparak daha akıllı yapmıştık</Text><BeginOffset>3463</BeginOffset><EndOffset>3507</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hâlâ bilmediğimiz çok şey var</Text><BeginOffset>3509</BeginOffset><EndOffset>3538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hâlâ bilmediğimiz çok şey var</Text><BeginOffset>3509</BeginOffset><EndOffset>3538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kol farklı şeyler isterse kimin kazandığını bilmiyoruz</Text><BeginOffset>3540</BeginOffset><EndOffset>3598</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>isterse</Text><BeginOffset>3562</BeginOffset><EndOffset>3569</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin kazandığını bilmiyoruz</Text><BeginOffset>3570</BeginOffset><EndOffset>3598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki kol farklı şeyler isterse</Text><BeginOffset>3540</BeginOffset><EndOffset>3569</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>İki kol farklı şeyler isterse kimin kazandığını bilmiyoruz</Text><BeginOffset>3540</BeginOffset><EndOffset>3598</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kolun öğrendiği şeyi diğerlerine öğretip öğretmediğini bilmiyoruz</Text><BeginOffset>3600</BeginOffset><EndOffset>3669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3671</BeginOffset><EndOffset>3673</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir kolun öğrendiği şeyi diğerlerine öğretip öğretmediğini bilmiyoruz</Text><BeginOffset>3600</BeginOffset><EndOffset>3669</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu şekilde yaşamanın nasıl bir his olduğunu belki hiç bilmeyeceğiz</Text><BeginOffset>3674</BeginOffset><EndOffset>3740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>3742</BeginOffset><EndOffset>3747</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ve bu şekilde yaşamanın nasıl bir his olduğunu belki hiç bilmeyeceğiz</Text><BeginOffset>3671</BeginOffset><EndOffset>3740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir şeyden eminim</Text><BeginOffset>3748</BeginOffset><EndOffset>3765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ancak bir şeyden eminim</Text><BeginOffset>3742</BeginOffset><EndOffset>3765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zeki olmanın birden fazla yolu vardır</Text><BeginOffset>3767</BeginOffset><EndOffset>3804</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zeki olmanın birden fazla yolu vardır</Text><BeginOffset>3767</BeginOffset><EndOffset>3804</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz başka zihinler bulmak için gökyüzüne bakıyoruz</Text><BeginOffset>3806</BeginOffset><EndOffset>3856</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3832</BeginOffset><EndOffset>3836</EndOffset></Span></Conn>
    <Arg1><Span><Text>gökyüzüne bakıyoruz</Text><BeginOffset>3837</BeginOffset><EndOffset>3856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başka zihinler bulmak</Text><BeginOffset>3810</BeginOffset><EndOffset>3831</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Biz başka zihinler bulmak için gökyüzüne bakıyoruz</Text><BeginOffset>3806</BeginOffset><EndOffset>3856</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onlardan biri bütün bu zaman boyunca bir kayanın altında oturuyordu</Text><BeginOffset>3858</BeginOffset><EndOffset>3925</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onlardan biri bütün bu zaman boyunca bir kayanın altında oturuyordu</Text><BeginOffset>3858</BeginOffset><EndOffset>3925</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çok teşekkürler</Text><BeginOffset>3927</BeginOffset><EndOffset>3942</EndOffset></Span></Arg2>
  </Relation>
</Document>
